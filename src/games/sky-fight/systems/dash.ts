import { emit, type World } from '../components/world';
import { ACTION } from '../core/input';
import { slide } from './input';

/** A charged dash throws the player a short way in the direction last steered. */
export function dash(world: World): void {
  const { Dash, Gliding, Position } = world.components;
  const { player } = world;
  if (world.input & ACTION && Dash.charge[player] === Dash.cost[player]) {
    Dash.charge[player] = 0;
    Dash.ticksLeft[player] = Dash.durationTicks[player];
    emit(world, 'dashed', Gliding.heading[player]);
  }
  if (Dash.ticksLeft[player] === 0) return;
  Dash.ticksLeft[player]--;
  // It replaces this tick's steering, so a dash is as long with a key held as without.
  Position.x[player] = Position.lastX[player];
  slide(world, player, Gliding.heading[player] * Dash.speed[player]);
}

export function chargeDash(world: World): void {
  const { Dash } = world.components;
  if (Dash.charge[world.player] === Dash.cost[world.player]) return;
  if (++Dash.charge[world.player] === Dash.cost[world.player]) emit(world, 'charged');
}

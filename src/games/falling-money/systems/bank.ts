import { emit, type World } from '../components/world';
import { multiply, resetMultiplier } from './multiplier';

/** Turns the load into score when the player touches either edge. */
export function bank(world: World): void {
  const { Position, Steering, Load } = world.components;
  const { player } = world;
  const x = Position.x[player];
  if (Load.amount[player] === 0 || (x > Steering.leftmost[player] && x < Steering.rightmost[player])) return;
  const amount = unload(world);
  world.score += amount;
  emit(world, 'banked', amount);
}

export function addToLoad(points: number): (world: World) => void {
  return (world) => {
    const amount = multiply(world, points);
    world.components.Load.amount[world.player] += amount;
    emit(world, 'caught', amount);
  };
}

export function spill(world: World): void {
  emit(world, 'spilled', -unload(world));
}

function unload(world: World): number {
  const { Load } = world.components;
  const amount = Load.amount[world.player];
  Load.amount[world.player] = 0;
  resetMultiplier(world);
  return amount;
}

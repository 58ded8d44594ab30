import { type EntityId, hasComponent } from 'bitecs';
import { CELL } from '../../core/units';
import type { SkyWorld } from './components';
import type { EnemySpawn } from './planes';
import { weaveOffset } from './systems/weave';

// Where and when a plane comes down. The generators, the pilot and the simulated players all ask here.

/** A plane's lane and fall. `x` is the middle of its swing, and `dive` is there only while it is still to come. */
export interface Path extends Pick<EnemySpawn, 'x' | 'y' | 'speed' | 'dive'> {
  readonly width: number;
  readonly height: number;
  readonly swing: number;
}

export function pathOfSpawn({ x, y, speed, dive, weave, art }: EnemySpawn): Path {
  return { x, y, speed, dive, width: art.width, height: art.height, swing: Math.abs(weave?.swing ?? 0) };
}

/** `nextMoveTick` is this tick for a generator, which runs before things move, and the next one between ticks. */
export function pathOfEnemy(world: SkyWorld, enemy: EntityId, nextMoveTick: number): Path {
  const { Position, Velocity, Glyphs, Dive, Weave } = world.components;
  const weaves = hasComponent(world, enemy, Weave);
  const willDive = Dive.diveTick[enemy] >= nextMoveTick && hasComponent(world, enemy, Dive);
  return {
    x: Position.x[enemy] - (weaves ? weaveOffset(world, enemy, nextMoveTick - 1) : 0),
    y: Position.y[enemy],
    speed: Velocity.y[enemy],
    dive: willDive
      ? { warnTick: Dive.warnTick[enemy], diveTick: Dive.diveTick[enemy], speed: Dive.speed[enemy] }
      : undefined,
    width: Glyphs.width[enemy],
    height: Glyphs.height[enemy],
    swing: weaves ? Math.abs(Weave.swing[enemy]) : 0,
  };
}

/** The ticks, counted from `fromTick` and not rounded, until the plane's top is at a row. 0 if it is past it. */
export function ticksToRow({ y, speed, dive }: Path, row: number, fromTick: number): number {
  const distance = Math.max(0, row * CELL - y);
  const cruiseTicks = dive ? dive.diveTick - fromTick : Number.POSITIVE_INFINITY;
  if (!dive || distance <= cruiseTicks * speed) return distance / speed;
  return cruiseTicks + (distance - cruiseTicks * speed) / dive.speed;
}

/** The whole ticks until its nose is at the top of the board. */
export function ticksToView(spawn: EnemySpawn, fromTick: number): number {
  return Math.ceil(ticksToRow(pathOfSpawn(spawn), -spawn.art.height, fromTick));
}

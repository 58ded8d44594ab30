import { enqueue } from '../../components/row-queue';
import { attach, type Blueprint, createEntity, sprite, touchable } from '../../components/world/entities';
import type { WorldConfig } from '../../components/world/world';
import type { Art } from '../../core/art';
import type { Random } from '../../core/random';
import { cells, perSecond } from '../../core/units';
import { type Level, seedOf } from '../../runs/setup/level';
import { createComponents, createQueries, type SkyWorld } from './components';
import type { Fleet } from './fleet';
import type { SkyTable } from './tables';

/** An enemy that a generator means to add. Positions and speeds are in fixed point. */
export interface EnemySpawn {
  /** 0, 1 or 2, for types 1, 2 and 3. */
  readonly type: number;
  readonly art: Art;
  readonly x: number;
  readonly y: number;
  readonly speed: number;
  readonly dive?: { readonly warnTick: number; readonly diveTick: number; readonly speed: number };
  readonly weave?: { readonly swing: number; readonly periodTicks: number; readonly startTick: number };
}

export type Placed = Pick<EnemySpawn, 'type' | 'art' | 'x' | 'y'>;

export function drawTypes({ enemies }: Fleet, count: number, random: Random): number[] {
  return Array.from({ length: count }, () => random.between(0, enemies.length - 1));
}

/** A plane of a type, just out of sight above the board. */
export function placeAbove(fleet: Fleet, type: number, column: number): Placed {
  const art = fleet.enemies[type];
  return { type, art, x: cells(column), y: cells(-art.height) };
}

export function skyConfig<Table extends SkyTable>(
  table: Table,
  level: Level,
): Omit<WorldConfig<SkyWorld<Table>>, 'generator'> {
  return {
    board: table.board,
    capacity: table.capacity,
    table: { ...table, seed: seedOf(level) },
    createComponents,
    createQueries,
  };
}

export function launch(world: SkyWorld, spawn: EnemySpawn, extras: Blueprint<SkyWorld> = {}): void {
  const entity = createEntity(world, touchable(world, `enemy-${spawn.type + 1}`, spawn.art, spawn.x, spawn.y));
  attach(world, entity, { Hazard: {}, RowNode: {}, Velocity: { y: spawn.speed } });
  if (spawn.dive) attach(world, entity, { Dive: spawn.dive });
  if (spawn.weave) attach(world, entity, { Weave: spawn.weave });
  attach(world, entity, extras);
  enqueue(world, world.spawner, entity);
}

/** The player's plane, in the middle at the bottom, and an empty list of enemies. */
export function populateSky(world: SkyWorld): void {
  const { board, fleet, player, roundTicks, metresPerRound } = world.table;
  const rightmost = board.columns - fleet.player.width;
  createEntity(world, {
    Player: {},
    ...sprite('plane', fleet.player, cells(Math.floor(rightmost / 2)), cells(board.rows - fleet.player.height)),
    Steering: { rightmost: cells(rightmost) },
    Gliding: { speed: perSecond(player.columnsPerSecond), heading: 1 },
    Odometer: { ticksPerPoint: roundTicks / metresPerRound },
  });
  createEntity(world, { RowQueue: {}, Spawner: { wait: 1 }, Pace: { now: 1 } });
}

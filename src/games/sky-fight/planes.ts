import { type Blueprint, createEntity, sprite, touchable } from '../../components/entities';
import { enqueue } from '../../components/row-queue';
import type { Rules, World } from '../../components/world';
import type { Art } from '../../core/art';
import { cells, perSecond } from '../../core/units';
import { crash } from '../../systems/effects';
import { loadFleet } from './fleet';
import { SKY_FIGHT } from './rules';

const { board, player, roundTicks, metresPerRound } = SKY_FIGHT;

export const PLANE_EFFECTS: Rules['effects'] = { 'enemy-1': crash, 'enemy-2': crash, 'enemy-3': crash };

/** An enemy that a generator has in mind. Places and speeds are in fixed point. */
export interface Flight {
  /** 0, 1 or 2, for types 1, 2 and 3. */
  readonly type: number;
  readonly art: Art;
  readonly x: number;
  readonly y: number;
  readonly speed: number;
  readonly dive?: { readonly warnTick: number; readonly diveTick: number; readonly speed: number };
  readonly weave?: { readonly swing: number; readonly periodTicks: number; readonly startTick: number };
}

export function launch(world: World, flight: Flight, extras: Blueprint = {}): void {
  const enemy = createEntity(world, {
    ...touchable(world, `enemy-${flight.type + 1}`, flight.art, flight.x, flight.y),
    Velocity: { y: flight.speed },
    RowNode: {},
    ...(flight.dive && { Dive: flight.dive }),
    ...(flight.weave && { Weave: flight.weave }),
    ...extras,
  });
  enqueue(world, world.stage, enemy);
}

/** The player's plane, in the middle at the bottom, and an empty list of enemies. */
export function populateAirspace(world: World, playerExtras: Blueprint = {}): void {
  const art = loadFleet().player;
  const rightmost = board.columns - art.width;
  world.player = createEntity(world, {
    ...sprite('plane', art, cells(Math.floor(rightmost / 2)), cells(board.rows - art.height)),
    Steering: { rightmost: cells(rightmost) },
    Gliding: { speed: perSecond(player.columnsPerSecond), heading: 1 },
    Odometer: { ticksPerPoint: roundTicks / metresPerRound },
    ...playerExtras,
  });
  world.stage = createEntity(world, { RowQueue: {}, Spawner: { wait: 1 }, Pace: { now: 1 } });
}

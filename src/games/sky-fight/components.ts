import { Not } from 'bitecs';
import type { SharedComponents } from '../../components/components';
import type { Query } from '../../components/queries';
import type { Columns } from '../../components/world/columns';
import type { World } from '../../components/world/world';
import type { AceTable } from './ace-tables';
import type { ClassicTable, SkyTable } from './tables';

export function createComponents({ number }: Columns) {
  return {
    // Enemies
    Dive: { warnTick: number('tick'), diveTick: number('tick'), speed: number('rows/tick') },
    Weave: { swing: number('columns'), periodTicks: number('ticks'), startTick: number('tick') },
    Grazeable: { grazed: number() },
    /** A piece of a carrier. */
    HullSection: {},

    // The player
    /** `ticksLeft` runs down from `fadeTicks` after each graze, and the multiplier lapses with it. */
    Grazing: {
      reachX: number('columns'),
      reachY: number('rows'),
      points: number(),
      fadeTicks: number('ticks'),
      ticksLeft: number('ticks'),
    },
    Dash: {
      charge: number(),
      cost: number(),
      speed: number('columns/tick'),
      durationTicks: number('ticks'),
      ticksLeft: number('ticks'),
    },

    /** A dash cuts planes while `ticksLeft` lasts. It runs down from `afterTicks` once the dash has ended. */
    Cutting: { points: number(), afterTicks: number('ticks'), ticksLeft: number('ticks') },

    // The spawner
    /** The last sector that was announced. */
    Sector: { number: number() },
  };
}

type Components = ReturnType<typeof createComponents>;

export function createQueries(all: Query, has: SharedComponents & Components) {
  return {
    divers: all(has.Dive),
    weavers: all(has.Weave),
    grazeable: all(has.Grazeable, has.Collider),
    hullSections: all(has.HullSection),
    cuttable: all(has.Hazard, Not(has.HullSection)),
    grazers: all(has.Grazing),
    dashers: all(has.Dash, has.Gliding),
    cutters: all(has.Cutting, has.Dash, has.Grazing),
  };
}

type SkyEvent = 'warning' | 'grazed' | 'lapsed' | 'charged' | 'dashed' | 'cut' | 'sector-started' | 'carrier-announced';

export type SkyWorld<Table extends SkyTable = SkyTable> = World<
  Components,
  ReturnType<typeof createQueries>,
  Table & { readonly seed: number },
  SkyEvent
>;
export type ClassicWorld = SkyWorld<ClassicTable>;
export type AceWorld = SkyWorld<AceTable>;

export function isAce(world: SkyWorld): world is AceWorld {
  return 'ace' in world.table;
}

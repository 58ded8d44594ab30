import type { System } from '../../components/world/world';
import { TICKS_PER_SECOND } from '../../core/units';
import { SEEDS, seedOf } from '../../runs/setup/level';
import type { Caption, Ruleset } from '../../runs/setup/ruleset';
import { collision } from '../../systems/collision';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { savePreviousPosition } from '../../systems/save-previous-position';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { RushWorld } from './components';
import { layShift } from './shaped-sky';
import { Timetable } from './shift-plans';
import { shiftProgress } from './shifts';
import { addLine, populateSky, skyConfig } from './sky';
import { bank } from './systems/bank';
import { catchForLoad } from './systems/catch';
import { judgeShift } from './systems/judge-shift';
import { RUSH_TABLE_1, type RushTable } from './tables';

/** `loadText` is the right of the score line. */
export function rush<Table extends RushTable>(
  table: Table,
  loadText: (world: RushWorld<Table>) => string,
): Ruleset<RushWorld<Table>> {
  const timetable = new Timetable(table);
  return {
    levelKinds: [SEEDS],
    systems: { savePreviousPosition, input, spawn, fall, collision, catchForLoad, score, bank, judgeShift },
    medals: table.medals,
    provingTicks: timetable.endTickOf(table.rush.shifts.length + 2),
    section: { name: 'shift', start: (tick) => shiftStart(timetable, tick) },

    configure: (level) => ({
      ...skyConfig(table),
      table: { ...table, timetable, seed: seedOf(level) },
      generator: shapedSky(),
    }),

    populate: (world) =>
      populateSky(world, { Load: {}, Multiplier: { value: 1, top: table.rush.topMultiplier }, Shift: { number: 1 } }),

    captions: (world) => captions(world, loadText(world)),
  };
}

export const RUSH_1 = rush(
  RUSH_TABLE_1,
  ({ components: { Load, Multiplier }, player }) => `Load ${Load.amount[player]}  x${Multiplier.value[player]}`,
);

/** A shift's last tick is its own, and not the next one's. */
function shiftStart(timetable: Timetable, tick: number): number {
  let finished = 0;
  while (timetable.endTickOf(finished + 1) < tick) finished++;
  return finished > 0 ? timetable.endTickOf(finished) : 0;
}

function captions(world: RushWorld, load: string): Caption[] {
  const { plan, banked, linesLeft } = shiftProgress(world);
  const secondsLeft = Math.ceil((linesLeft * plan.lineTicks) / TICKS_PER_SECOND);
  const lastRow = world.table.board.rows - 1;
  return [
    { text: `Shift ${plan.number}  ${secondsLeft} s`, row: 0, align: 'left' },
    { text: banked >= plan.quota ? 'Quota met' : `Quota ${banked}/${plan.quota}`, row: 0, align: 'right' },
    { text: `Score: ${world.score}`, row: lastRow, align: 'left' },
    { text: load, row: lastRow, align: 'right' },
  ];
}

function shapedSky(): System<RushWorld> {
  // Only a cache, since a shift follows from the seed and its number. The sky holds lines of two shifts at most.
  const laid = new Map<number, readonly string[]>();
  return (world) => {
    const { table } = world;
    const index = world.components.Spawner.count[world.spawner];
    const plan = table.timetable.shiftOfLine(index);
    const lines = laid.get(plan.number) ?? layShift(table, table.seed, plan).lines;
    laid.set(plan.number, lines).delete(plan.number - 2);
    addLine(world, lines[index - plan.firstLine], table.timetable.shiftOfLine(index - table.sky.rows + 1).lineTicks);
  };
}

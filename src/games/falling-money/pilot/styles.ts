import { NOBODY } from '../../../components/world/world';
import { steer } from '../../../core/input';
import { CELL } from '../../../core/units';
import { BEAT_TICKS, beats } from '../../../pilot/limits';
import type { Manoeuvre, Pass, PilotStyles, Style } from '../../../pilot/style';
import { type ClassicWorld, isRush, type MoneyWorld, type RushWorld } from '../components';
import { shiftProgress } from '../shifts';
import { MONEY, RUBBISH } from '../tables';

/** With the quota met, a load is still worth a trip to the barrier at this size. */
const HEAVY_LOAD = 1200;

/** Go from coin to coin, and in Rush to a barrier once the load is worth it. Only a greedy pilot catches crates. */
export const pilotStyles: PilotStyles<MoneyWorld> = (world, greedy) => [
  isRush(world) ? rushStyle(greedy) : CLASSIC_STYLE,
];

/** Its time is par, so it is part of the released rules: a fixture pins it. */
const CLASSIC_STYLE: Style<ClassicWorld> = {
  horizonBeats: beats(3),
  commitBeats: beats(1),
  glanceBeats: beats(0.25),
  passes: [{ width: 2, manoeuvres: (world) => [...fetches(world, world.table.lineTicks, 2), ...shuffles(world)] }],
  value: (world) => world.score,
  key: columnOf,
};

const rushStyle = (greedy: boolean): Style<RushWorld> => ({
  horizonBeats: beats(2),
  commitBeats: beats(1.3),
  glanceBeats: beats(1.3),
  passes: [rushPass(1, 2, greedy), rushPass(3, 4, greedy)],
  value(world) {
    const { Load, Multiplier } = world.components;
    const { plan, banked } = shiftProgress(world);
    const isQuotaMet = banked >= plan.quota;
    // Each shift that is safe outweighs any load.
    const safeShifts = plan.number - (isQuotaMet ? 0 : 1);
    const prospects = Multiplier.value[world.player] * world.table.rush.coinPoints * 3;
    return safeShifts * HEAVY_LOAD + world.score + 0.7 * Load.amount[world.player] + prospects;
  },
  key: columnOf,
});

function rushPass(width: number, coinCount: number, greedy: boolean): Pass<RushWorld> {
  return {
    width,
    manoeuvres(world) {
      if (world.queries.crates.length > 0) return [goTo(world, crateColumn(world, greedy), 1, 1)];
      const { plan, banked } = shiftProgress(world);
      const load = world.components.Load.amount[world.player];
      const isWorthBanking = load >= (banked < plan.quota ? plan.quota - banked : HEAVY_LOAD);
      const { sky } = world.table;
      const barrier =
        columnOf(world) < sky.columns / 2 ? 0 : world.components.Steering.rightmost[world.player] / CELL - 1;
      const banking = isWorthBanking ? [goTo(world, barrier, 0, sky.rows)] : [];
      return [...banking, ...fetches(world, plan.lineTicks, coinCount), ...shuffles(world)];
    },
  };
}

/** Between the crates, or for a greedy pilot just under the left one, which holds any perk as often as another. */
function crateColumn(world: RushWorld, greedy: boolean): number {
  const { sky } = world.table;
  return greedy ? Math.floor(sky.columns / 3) : (sky.columns - world.components.Glyphs.width[world.player]) >> 1;
}

/** Trips to the lowest few coins that are near enough to try for. */
function fetches(world: MoneyWorld, ticksPerLine: number, count: number): Manoeuvre<MoneyWorld>[] {
  const { RowQueue, RowNode, Spawner } = world.components;
  const here = columnOf(world);
  const trips: Manoeuvre<MoneyWorld>[] = [];
  let node = RowQueue.head[world.spawner];
  for (let linesUp = 0; node !== NOBODY && trips.length < count; linesUp++, node = RowNode.next[node]) {
    const reach = (Spawner.wait[world.spawner] + linesUp * ticksPerLine) / BEAT_TICKS - 1;
    const line = RowNode.data[node];
    for (let column = line.indexOf(MONEY); column >= 0; column = line.indexOf(MONEY, column + 1)) {
      if (Math.abs(column - here) <= reach) trips.push(goTo(world, column, linesUp, linesUp));
    }
  }
  return trips.slice(0, count);
}

/** Waits for the next line, here or, if it would drop something on the basket, a step to either side. */
function shuffles(world: MoneyWorld): Manoeuvre<MoneyWorld>[] {
  const { RowQueue, RowNode, Glyphs } = world.components;
  const here = columnOf(world);
  const width = Glyphs.width[world.player];
  const above = RowNode.data[RowNode.next[RowQueue.head[world.spawner]]].slice(here, here + width);
  const columns = above.includes(RUBBISH)
    ? [here + above.indexOf(RUBBISH) - width, here + above.lastIndexOf(RUBBISH) + 1]
    : [here];
  return columns.map((column) => goTo(world, column, 1, 0));
}

/** Goes to a column and waits there until some lines have fallen. It gives up once more than `mostLines` have. */
function goTo(start: MoneyWorld, column: number, leastLines: number, mostLines: number): Manoeuvre<MoneyWorld> {
  const { Spawner } = start.components;
  const startCount = Spawner.count[start.spawner];
  return {
    input: (world) => steer(column - columnOf(world)),
    isDone(world) {
      const fallen = Spawner.count[world.spawner] - startCount;
      return fallen > mostLines || (fallen >= leastLines && columnOf(world) === column);
    },
  };
}

/** The basket's column of the sky, which starts inside the left barrier. */
function columnOf(world: MoneyWorld): number {
  return world.components.Position.x[world.player] / CELL - 1;
}

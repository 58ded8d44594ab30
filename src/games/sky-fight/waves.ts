import { Random } from '../../core/random';
import { cells, ramp } from '../../core/units';
import { Airspace } from './airspace';
import type { ClassicWorld } from './components';
import { drawTypes, type EnemySpawn, launch, type Placed, placeAbove } from './planes';
import { scatter } from './scatter';
import { aimSquadron } from './squadrons';
import type { ClassicTable, WaveKeyframe } from './tables';

const SPEED_REDRAWS = 6;
const WAVE_REDRAWS = 40;

/** Classic's generator. */
export function launchWave(world: ClassicWorld): void {
  const { Spawner } = world.components;
  const { seed, roundsPerWave, roundTicks } = world.table;
  const index = Spawner.count[world.spawner];
  for (const spawn of drawFairWave(world, index, new Random(seed, 'wave', index))) launch(world, spawn);
  Spawner.wait[world.spawner] += roundsPerWave * roundTicks;
}

function drawFairWave(world: ClassicWorld, index: number, random: Random): EnemySpawn[] {
  const airspace = new Airspace(world);
  const odds = [0, 1, 2].map((size) => byKeyframe(world, ({ sizeOdds }) => sizeOdds[size] * 100));
  const size = index < world.table.singleWaves ? 1 : 1 + random.weighted(odds);
  for (let redraw = 0; redraw < WAVE_REDRAWS; redraw++) {
    const placed = index === 0 ? [overStart(world.table, random)] : spreadOut(world, size, random);
    // Speeds are redrawn before positions are, so that the check doesn't thin out any columns.
    for (let draw = 0; draw < SPEED_REDRAWS; draw++) {
      const wave = placed.map((plane) => ({ ...plane, speed: drawSpeed(world, random) }));
      if (airspace.admit(wave)) return wave;
    }
  }
  // Only art far larger than ours can leave no fair wave. An empty sky beats an unfair one.
  return [];
}

function overStart({ fleet, board }: ClassicTable, random: Random): Placed {
  const [type] = drawTypes(fleet, 1, random);
  return placeAbove(fleet, type, Math.floor((board.columns - fleet.enemies[type].width) / 2));
}

function spreadOut(world: ClassicWorld, size: number, random: Random): Placed[] {
  const { squadrons } = world.table;
  return squadrons ? aimSquadron(world, squadrons, size, random) : scatter(world.table, size, random);
}

function drawSpeed(world: ClassicWorld, random: Random): number {
  const { overtakers, roundTicks } = world.table;
  const overtakes = overtakers && world.tick >= overtakers.fromTick && random.chance(overtakers.percent);
  const [slowest, fastest] = [0, 1].map((end) =>
    overtakes ? cells(overtakers.rowsPerRound[end]) : byKeyframe(world, ({ rowsPerRound }) => cells(rowsPerRound[end])),
  );
  return Math.ceil(random.between(slowest, fastest) / roundTicks);
}

/** A whole-number figure as it stands now, part of the way from one keyframe to the next. */
function byKeyframe(
  { table: { keyframes }, tick }: ClassicWorld,
  figureOf: (keyframe: WaveKeyframe) => number,
): number {
  const index = keyframes.findLastIndex((keyframe) => keyframe.tick <= tick);
  const [from, to] = [keyframes[index], keyframes.at(index + 1)];
  return to ? ramp(figureOf(from), figureOf(to), tick - from.tick, to.tick - from.tick) : figureOf(from);
}

import { Random } from '../../core/random';
import { cells, ramp } from '../../core/units';
import { Airspace } from './airspace';
import type { ClassicWorld } from './components';
import { type Flight, launch } from './planes';
import type { ClassicTable } from './tables';

/** A full turn of the ring on which a wave is spread out. */
const RING = 1 << 16;
const SPEED_REDRAWS = 6;
const WAVE_REDRAWS = 40;

type Placed = Pick<Flight, 'type' | 'art' | 'x' | 'y'>;

/** Classic's generator. */
export function launchWave(world: ClassicWorld): void {
  const { Spawner } = world.components;
  const { seed, roundsPerWave, roundTicks } = world.table;
  const index = Spawner.count[world.spawner];
  for (const flight of drawFairWave(world, index, new Random(seed, 'wave', index))) launch(world, flight);
  Spawner.wait[world.spawner] += roundsPerWave * roundTicks;
}

function drawFairWave(world: ClassicWorld, index: number, random: Random): Flight[] {
  const { table } = world;
  const { fleet, waveOdds, topSpeedTicks, singleWaves } = table;
  const airspace = new Airspace(world);
  const odds = waveOdds.first.map((first, size) =>
    ramp(first * 100, waveOdds.top[size] * 100, world.tick, topSpeedTicks),
  );
  const size = index < singleWaves ? 1 : 1 + random.weighted(odds);
  for (let redraw = 0; redraw < WAVE_REDRAWS; redraw++) {
    const types = Array.from({ length: size }, () => random.between(0, fleet.enemies.length - 1));
    const placed = index === 0 ? [overStart(table, types[0])] : spread(table, types, random);
    // Speeds are redrawn before places are, so that the check doesn't thin out any columns.
    for (let draw = 0; draw < SPEED_REDRAWS; draw++) {
      const wave = placed.map((plane) => ({ ...plane, speed: drawSpeed(table, world.tick, random) }));
      if (airspace.admit(wave)) return wave;
    }
  }
  // Only art far larger than ours can leave no fair wave. An empty sky beats an unfair one.
  return [];
}

function drawSpeed({ rowsPerRound, topSpeedTicks, roundTicks }: ClassicTable, tick: number, random: Random): number {
  const fastest = ramp(cells(rowsPerRound.fastestAtFirst), cells(rowsPerRound.fastestAtTop), tick, topSpeedTicks);
  return Math.ceil(random.between(cells(rowsPerRound.slowest), fastest) / roundTicks);
}

function overStart({ fleet, board }: ClassicTable, type: number): Placed {
  const art = fleet.enemies[type];
  return { type, art, x: cells(Math.floor((board.columns - art.width) / 2)), y: cells(-art.height) };
}

/**
 * Spaces the planes round a ring and turns it at random. Each is then as likely in one place as in
 * any other, from one wing tip on the board to the other, and no column is safer than the rest.
 */
function spread({ fleet, board, apartColumns }: ClassicTable, types: readonly number[], random: Random): Placed[] {
  const { enemies } = fleet;
  const places = (width: number): number => board.columns + width - 1;
  const arcs = types.map((type, index) => {
    const widths = [enemies[type].width, enemies[types[(index + 1) % types.length]].width];
    return Math.ceil((RING * (Math.max(...widths) + apartColumns + 1)) / places(Math.min(...widths)));
  });
  const slack = Math.max(0, RING - arcs.reduce((sum, arc) => sum + arc));
  const extras = types.map(() => random.between(0, slack)).sort((a, b) => a - b);
  let turn = random.between(0, RING - 1);
  return types.map((type, index) => {
    const art = enemies[type];
    const along = (turn + extras[index]) % RING;
    turn += arcs[index];
    return {
      type,
      art,
      x: cells(Math.floor((along * places(art.width)) / RING) - art.width + 1),
      y: cells(-art.height),
    };
  });
}

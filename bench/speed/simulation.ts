import { seedSetup } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { enqueue } from '../../src/components/row-queue';
import { createEntity, touchable } from '../../src/components/world/entities';
import { World } from '../../src/components/world/world';
import { cells, TICKS_PER_SECOND } from '../../src/core/units';
import { Run, stepWorld } from '../../src/runs/run';
import type { BenchRig } from './bench-rig';
import type { Row } from './row';

const USUAL_ENTITIES = 20;
/** A short run is repeated up to this, or its timings would be over before the code has been compiled. */
const LEAST_TICKS = 10_000;

/** The median of several timings, after some to warm up. */
function medianMs(task: () => void): number {
  const times = Array.from({ length: 25 }, () => {
    const start = performance.now();
    task();
    return performance.now() - start;
  });
  return percentile(times.slice(10), 50);
}

/** Sky Fight's systems on a sky of so many slow planes. */
function microsecondsPerTick(planes: number): number {
  const { ruleset, level } = seedSetup({ game: 'sky-fight', mode: 'classic' }, 1);
  const world = new World({
    ...ruleset.configure(level),
    generator: ({ components, spawner }) => (components.Spawner.wait[spawner] += 180),
    capacity: planes + 4,
  });
  ruleset.populate(world);
  const [art] = world.table.fleet.enemies;
  for (let plane = 0; plane < planes; plane++) {
    const parts = touchable(world, 'enemy-1', art, cells(plane % 140), cells(plane % 40));
    enqueue(world, world.spawner, createEntity(world, { ...parts, Velocity: { y: 1 }, RowNode: {} }));
  }
  const systems = Object.values(ruleset.systems);
  return medianMs(() => {
    for (let tick = 0; tick < 1000; tick++) stepWorld(world, systems, 0);
  });
}

export async function simulation({ scenes }: BenchRig): Promise<Row[]> {
  const rows = scenes().map(({ title, recording }) => {
    const repeats = Math.ceil(LEAST_TICKS / recording.inputs.length);
    const replayMs = medianMs(() => Array.from({ length: repeats }, () => Run.replay(recording))) / repeats;
    const times = (recording.inputs.length * 1000) / TICKS_PER_SECOND / replayMs;
    return {
      what: `Headless: ${title}`,
      measured: `${(Math.round(times / 100) * 100).toLocaleString('en-US')}x real time`,
      target: '2,000x',
      holds: times >= 2000,
    };
  });
  const [usual, tenfold, hundredfold] = [1, 10, 100].map((times) => microsecondsPerTick(USUAL_ENTITIES * times));
  const growth = {
    what: 'Cost of a tick at 10x and 100x the entities',
    measured: `${(tenfold / usual).toFixed(1)}x; ${(hundredfold / usual).toFixed(0)}x`,
    target: 'linear (12x; 120x)',
    holds: tenfold <= 12 * usual && hundredfold <= 120 * usual,
  };
  return [...rows, growth];
}

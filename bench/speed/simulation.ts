import { createEntity, touchable } from '../../src/components/entities';
import { enqueue } from '../../src/components/row-queue';
import { createWorld } from '../../src/components/world';
import { cells, TICKS_PER_SECOND } from '../../src/core/units';
import { newSetup } from '../../src/games/registry';
import { skyFightClassic } from '../../src/games/sky-fight/classic';
import { loadFleet } from '../../src/games/sky-fight/fleet';
import { Run, stepWorld } from '../../src/runs/run';
import { percentile } from '../percentile';
import { busyScenes } from './busy-scenes';
import type { Row } from './harness';

const USUAL_ENTITIES = 20;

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
  const setup = newSetup(skyFightClassic, { seed: 1 });
  const world = createWorld({
    ...skyFightClassic.rules(setup),
    generator: ({ components, stage }) => (components.Spawner.wait[stage] += 180),
    capacity: planes + 4,
  });
  skyFightClassic.populate(world, setup);
  const [art] = loadFleet().enemies;
  for (let plane = 0; plane < planes; plane++) {
    const parts = touchable(world, 'enemy-1', art, cells(plane % 140), cells(plane % 40));
    enqueue(world, world.stage, createEntity(world, { ...parts, Velocity: { y: 1 }, RowNode: {} }));
  }
  const systems = Object.values(skyFightClassic.systems);
  return medianMs(() => {
    for (let tick = 0; tick < 1000; tick++) stepWorld(world, systems, 0);
  });
}

export async function simulation(): Promise<Row[]> {
  const rows = busyScenes().map(({ title, recording }) => {
    const times = (recording.inputs.length * 1000) / TICKS_PER_SECOND / medianMs(() => Run.replay(recording));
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

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { takeCensus } from '../../src/components/census';
import { Snapshot } from '../../src/components/snapshot';
import { seconds } from '../../src/core/units';
import type { Run } from '../../src/runs/run';
import { EVERY_MODE, range, start, stateOf, wanderOn } from '../support/play';

const STRETCH = seconds(4);
const STRETCHES = 7;
const look = (run: Run) => ({ ...stateOf(run), census: takeCensus(run.world) });

it.each(EVERY_MODE)('%s continues the same from a snapshot, restored forwards or backwards', (_, name) => {
  const jumps = fc.array(fc.nat(STRETCHES - 1), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.nat(), fc.nat(), jumps, (seed, whim, order) => {
      const run = start(name, seed);
      const stretches = range(STRETCHES).map(() => {
        const snapshot = new Snapshot(run.world);
        wanderOn(run, whim, STRETCH);
        return { snapshot, end: look(run) };
      });
      const stranger = start(name, seed);
      wanderOn(stranger, whim + 1, STRETCH);

      for (const index of order) {
        for (const used of [run, stranger]) {
          stretches[index].snapshot.restore(used.world);
          wanderOn(used, whim, STRETCH);
          expect(look(used)).toEqual(stretches[index].end);
        }
      }
    }),
    { numRuns: 4 },
  );
});

it.each(EVERY_MODE)('%s is alive again when a snapshot from before its end is restored', (_, name) => {
  const run = start(name);
  const snapshot = new Snapshot(run.world);
  wanderOn(run, 1, STRETCH);
  snapshot.capture(run.world);
  const before = look(run);
  wanderOn(run, 1, STRETCH);
  run.world.outcome = 'lost';
  snapshot.restore(run.world);
  expect(look(run)).toEqual(before);
});

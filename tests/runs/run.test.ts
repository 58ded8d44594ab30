import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { takeCensus } from '../../src/components/world/census';
import { ACTION, IDLE } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { boardText } from '../../src/runs/board-text';
import { Run } from '../../src/runs/run';
import { arrivals, EVERY_MODE, start, stateOf, wait, wander, wanderOn } from '../support/play';

const LENGTH = seconds(20);
const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

function forSomeRuns(check: (seed: number, whim: number) => void): void {
  fc.assert(fc.property(seeds, fc.nat(), check), { numRuns: 4 });
}

function reverseQueries({ world }: Run): void {
  for (const [name, entities] of Object.entries(world.queries)) {
    Object.defineProperty(world.queries, name, { get: () => Array.from(entities).reverse() });
  }
}

describe.each(EVERY_MODE)('%s', (_, name) => {
  it('is the same run from the same seed and inputs: watched or not, and in any query order', () => {
    forSomeRuns((seed, whim) => {
      const [plain, watched, reversed] = [start(name, seed), start(name, seed), start(name, seed)];
      reverseQueries(reversed);
      wanderOn(plain, whim, LENGTH);
      wanderOn(reversed, whim, LENGTH);
      wanderOn(watched, whim, LENGTH, () => {
        if (watched.world.tick % 37 !== 0) return;
        boardText(watched);
        takeCensus(watched.world);
      });
      expect(stateOf(watched)).toEqual(stateOf(plain));
      expect(stateOf(reversed)).toEqual(stateOf(plain));
    });
  });

  it('continues identically in a copy, and neither disturbs the other', () => {
    forSomeRuns((seed, whim) => {
      const run = start(name, seed);
      wanderOn(run, whim, whim % LENGTH);
      const [copy, stray] = [run.copy(), run.copy()];
      wanderOn(copy, whim, LENGTH / 2);
      wanderOn(stray, whim + 1, LENGTH / 2);
      stray.dispose();
      wanderOn(run, whim, LENGTH / 2);
      expect(stateOf(copy)).toEqual(stateOf(run));
      expect(copy.recording().inputs.join()).toBe(run.recording().inputs.join());
    });
  });

  it('replays from its recording, to the end or to any tick', () => {
    forSomeRuns((seed, whim) => {
      const run = start(name, seed);
      const playTo = (tick: number) => {
        while (!run.isOver && run.world.tick < tick) run.step(wander(run.world, whim));
        return stateOf(run);
      };
      const [early, last] = [playTo(seconds(1)), playTo(LENGTH)];
      expect(stateOf(Run.replay(run.recording(), early.tick))).toEqual(early);
      expect(stateOf(Run.replay(run.recording()))).toEqual(last);
    });
  });

  it('lays the same level whatever the player does, and another for another seed', () => {
    const levelOf = (seed: number, whim: number) => {
      const run = start(name, seed);
      // Both players must meet Rush's first quota to reach its crates.
      if (name.mode === 'rush') run.world.score = 1000;
      return arrivals(run, LENGTH, whim);
    };
    forSomeRuns((seed, whim) => {
      expect(levelOf(seed, whim)).toEqual(levelOf(seed, whim + 1));
    });
    expect(levelOf(1, 0)).not.toEqual(levelOf(2, 0));
  });

  it('stays within its fixed room for entities for an hour, and leaves none behind', () => {
    const run = start(name);
    const { world } = run;
    const { Collider, Glyphs, RowQueue } = world.components;
    // A world that outgrows its room throws.
    wanderOn(run, 1, seconds(3600));
    const lingering = [...world.queries.colliders].filter(
      (entity) => Glyphs.ink[entity] !== 'slab' && Collider.bornTick[entity] < world.tick - seconds(60),
    );
    expect([world.tick, lingering]).toEqual([seconds(3600), []]);
    expect(takeCensus(world).byComponent.RowNode ?? 0).toBe(RowQueue.length[world.spawner]);
  });
});

describe('a finished run', () => {
  const finished = () => {
    const run = start({ game: 'flappy-block', mode: 'classic' });
    wait(run, seconds(10));
    return run;
  };

  it('stands still, and records nothing more', () => {
    const run = finished();
    const before = stateOf(run);
    run.step(ACTION);
    expect(stateOf(run)).toEqual(before);
    expect(run.result()).toEqual({ ticks: run.recording().inputs.length, score: 0, outcome: 'lost', stars: 0 });
  });

  it('ends at the same tick in a replay that has inputs to spare', () => {
    const run = finished();
    const inputs = new Uint8Array(seconds(20)).fill(IDLE);
    expect(Run.replay({ setup: run.setup, inputs }).result()).toEqual(run.result());
  });
});

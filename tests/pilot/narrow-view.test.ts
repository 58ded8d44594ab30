import { describe, expect, it } from 'vitest';
import { faultOf } from '../../harness/fairness-flights';
import { roomSetup, seedSetup, stylesOf } from '../../harness/modes';
import type { World } from '../../src/components/world/world';
import { cells, seconds } from '../../src/core/units';
import { REACTION_TICKS } from '../../src/pilot/limits';
import { fly } from '../../src/pilot/pilot';
import { PlanningWorld } from '../../src/pilot/planning-world';
import { Run } from '../../src/runs/run';
import type { Setup } from '../../src/runs/setup/mode';

/** The fewest that an upright phone shows of Flappy Block. */
const viewColumns = 60;
const CLASSIC = { game: 'flappy-block', mode: 'classic' };

function thingsIn({ components: { Position, Glyphs, Collider }, queries }: World) {
  return Array.from(queries.colliders, (entity) => ({
    serial: Collider.serial[entity],
    ink: Glyphs.ink[entity],
    x: Position.x[entity],
  })).sort((a, b) => a.x - b.x);
}

/** Moments of a flight: what was there a reaction time ago, and which of that the pilot knows without having seen it. */
function* momentsOf(setup: Setup) {
  const { inputs } = fly(setup, stylesOf(setup), { untilTick: seconds(40) }).recording();
  const [then, now] = [new Run(setup), Run.replay({ setup, inputs }, REACTION_TICKS)];
  const planning = new PlanningWorld(now, viewColumns, stylesOf(setup)(now.world, false, viewColumns)[0].markedColumns);
  while (now.world.tick < inputs.length) {
    planning.look();
    const past = thingsIn(then.world);
    const isSeen = (serial: number): boolean => past.some((old) => old.serial === serial && old.x < cells(viewColumns));
    yield { past, unseen: thingsIn(planning.world).filter(({ serial }) => !isSeen(serial)) };
    for (const run of [then, now]) run.step(inputs[run.world.tick]);
  }
}

describe("on an upright phone's columns, the pilot", () => {
  it('knows no more of a seed than it has seen, but for the one wall that was marked', () => {
    let marked = 0;
    for (const { past, unseen } of momentsOf(seedSetup(CLASSIC, 3))) {
      if (unseen.length === 0) continue;
      const wall = past.find(({ ink, x }) => ink === 'wall' && x >= cells(viewColumns) && x < cells(96));
      expect(unseen.map(({ serial }) => serial)).toEqual([wall?.serial]);
      marked++;
    }
    expect(marked).toBeGreaterThan(seconds(30));
  });

  it('knows no more of a room than it has seen, since its walls may stand anywhere', () => {
    const moments = [...momentsOf(roomSetup(18))];
    expect(moments.length).toBeGreaterThan(seconds(20));
    expect(moments.filter(({ unseen }) => unseen.length > 0)).toEqual([]);
  });

  it.each([
    { seed: 804, greedy: false, move: 'dodging' },
    { seed: 681, greedy: true, move: 'taking' },
  ])('keeps the marked gap within reach when $move a black box', ({ seed, greedy }) => {
    expect(faultOf(seedSetup(CLASSIC, seed), { greedy, viewColumns })).toBeNull();
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTION, IDLE, LEFT, RIGHT } from '../../../src/core/input';
import { CELL } from '../../../src/core/units';
import { DragFollower } from '../../../src/runs/input/drag-follower';
import { placeOf, start, stepOn } from '../../support/play';

function fingerOn(name) {
  const [run, follower] = [start(name), new DragFollower()];
  const x = () => placeOf(run).x;
  /** Gives the player's place after each tick. */
  const wait = (ticks, input = IDLE) =>
    Array.from({ length: ticks }, () => {
      stepOn(run, follower.steer(run.world, input));
      return x();
    });
  return { run, follower, x, wait, home: x() };
}

const columns = (most) => fc.integer({ min: -100 * most, max: 100 * most }).map((hundredths) => hundredths / 100);

describe.each([
  ['the basket', { game: 'falling-money', mode: 'classic' }],
  ['the plane', { game: 'sky-fight', mode: 'classic' }],
])('%s', (_, name) => {
  test('comes to rest as far over as the finger went, however it wandered', () => {
    const strokes = fc.array(fc.tuple(columns(2), fc.integer({ min: 1, max: 8 })), { maxLength: 9 });
    fc.assert(
      fc.property(strokes, (moves) => {
        const { follower, wait, x, home } = fingerOn(name);
        for (const [distance, ticks] of moves) {
          follower.drag(distance);
          wait(ticks);
        }
        wait(140);
        expect(Math.abs(x() - home - moves.reduce((sum, [distance]) => sum + distance, 0))).toBeLessThan(0.75);
        expect(new Set(wait(20)).size).toBe(1);
      }),
      { numRuns: 30 },
    );
  });

  test('keeps pace with a held key on a flick, and at no speed of the finger gets ahead of it', () => {
    const byKey = fingerOn(name).wait(80, RIGHT);
    for (const columnsPerTick of [0.05, 0.1, 0.17, 0.3, 1, 200]) {
      const { follower, wait } = fingerOn(name);
      follower.drag(1);
      const byFinger = byKey.flatMap(() => {
        follower.drag(columnsPerTick);
        return wait(1);
      });
      expect(byFinger.filter((x, tick) => x > byKey[tick])).toEqual([]);
      if (columnsPerTick === 200) expect(byFinger).toEqual(byKey);
    }
  });

  test('ignores a tremble, and turns back from an edge at once', () => {
    const { follower, wait, x, home } = fingerOn(name);
    for (const tremble of [0.6, -1.2, 1.2, -0.6]) {
      follower.drag(tremble);
      expect(wait(10).at(-1)).toBe(home);
    }
    follower.drag(-500);
    const edge = wait(240).at(-1);
    follower.drag(2);
    wait(30);
    expect(x()).toBe(edge + 2);
  });

  test('gives way to a key, and forgets the rest of the move', () => {
    const { follower, wait, home } = fingerOn(name);
    follower.drag(15);
    wait(1, LEFT);
    expect(wait(60).at(-1)).toBe(home - 1);
  });
});

test.each([1, 2, 3])('in version %d a dash goes the whole way of the last drag, and is not pulled back', (rules) => {
  const drags = columns(6).filter((distance) => Math.abs(distance) >= 1);
  fc.assert(
    fc.property(drags, (distance) => {
      const { run, follower, wait, x } = fingerOn({ game: 'sky-fight', mode: 'ace', rules });
      const {
        components: { Dash },
        player,
      } = run.world;
      follower.drag(distance);
      const from = wait(20).at(-1);
      Dash.charge[player] = Dash.cost[player];
      wait(1, ACTION);
      const landed = wait(Dash.durationTicks[player] - 1).at(-1);
      wait(60);
      expect(landed - from).toBeCloseTo(
        (Math.sign(distance) * Dash.durationTicks[player] * Dash.speed[player]) / CELL,
        1,
      );
      expect(Math.abs(x() - landed)).toBeLessThanOrEqual(1);
    }),
    { numRuns: 20 },
  );
});

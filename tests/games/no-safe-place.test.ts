import { expect, it } from 'vitest';
import { ACTION, IDLE, type Input, LEFT, MAGIC, RIGHT } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { EVERY_MODE, range, start } from '../support/play';

const HABITS: Record<string, (tick: number) => Input> = {
  'doing nothing': () => IDLE,
  'parking at the left edge': () => LEFT,
  'parking at the right edge': () => RIGHT,
  'mashing every button': (tick) => (tick % 12 === 0 ? ACTION | MAGIC : IDLE),
};

it.each(EVERY_MODE)('%s has no safe place: a run played without looking comes to an end', (_, name) => {
  for (const [habit, inputAt] of Object.entries(HABITS)) {
    for (const seed of range(5)) {
      const run = start(name, seed);
      // A basket that stands still catches little, so Falling Money takes the longest by far.
      const patience = seconds(name.game === 'falling-money' ? 3600 : 180);
      while (!run.isOver && run.world.tick < patience) run.step(inputAt(run.world.tick));
      expect(run.isOver, `${habit}, seed ${seed}`).toBe(true);
    }
  }
});

import { describe, expect, it } from 'vitest';
import { ACTION, MAGIC } from '../../../src/core/input';
import { CELL, seconds } from '../../../src/core/units';
import { FACTORY_1 } from '../../../src/games/flappy-block/tables';
import { boardText } from '../../../src/runs/board-text';
import type { Run } from '../../../src/runs/run';
import { hold, only, placeOf, range, tap, wait } from '../../support/play';
import { factoryOf, hover, thingsOf } from '../../support/staged';

const { shapes } = FACTORY_1;
const { box, magic } = FACTORY_1;

/** Walls that the box is bound to hit, close together. */
const blocked = (blackBox = false) => hover(factoryOf(range(100).map(() => ({ gap: 5, spacing: 14, blackBox }))));
const open = () => hover(factoryOf(range(200).map(() => ({}))));
const air = (run: Run) => boardText(run).slice(1).join('\n');
const chargesOf = (run: Run) => Number(/Magic numbers: (\d+).$/.exec(boardText(run)[0])?.[1]);

describe('Magic time', () => {
  it('costs a charge, and makes walls and black boxes vanish, even those still to come', () => {
    const run = blocked(true);
    for (const glyph of '#/?') expect(air(run)).toContain(glyph);
    hold(run, MAGIC, 1);
    expect(chargesOf(run)).toBe(magic.startCharges - 1);
    expect(air(run)).not.toMatch(/[#/?]/);
    const heard = wait(run, magic.durationTicks - 1);
    expect(air(run)).not.toMatch(/[#/?]/);
    expect([only('reversed', heard), run.world.outcome]).toEqual([[], null]);
  });

  it('lets vanished walls move on and score', () => {
    const [vanished, plain] = [open(), open()];
    hold(vanished, MAGIC, 1);
    wait(vanished, magic.durationTicks - 1);
    wait(plain, magic.durationTicks);
    const wallsOf = (run: Run) => thingsOf(run, 'wall').map((wall) => placeOf(run, wall));
    expect([vanished.world.score, wallsOf(vanished)]).toEqual([plain.world.score, wallsOf(plain)]);
    expect(vanished.world.score).toBeGreaterThan(0);
  });

  it('is no help against the floor or the ceiling', () => {
    const [dropped, mashed] = [factoryOf([{}, {}]), factoryOf([{}, {}])];
    hold(dropped, MAGIC, magic.durationTicks);
    hold(mashed, MAGIC | ACTION, magic.durationTicks);
    expect([dropped.world.outcome, mashed.world.outcome]).toEqual(['lost', 'lost']);
  });

  it('counts down, and announces its end', () => {
    const run = open();
    hold(run, MAGIC, 1);
    expect(boardText(run)[0]).toMatch(/MAGIC \d\.\d s/);
    expect(wait(run, magic.durationTicks - magic.warningTicks).at(-1)).toMatchObject({ type: 'magic-ending' });
    expect(boardText(run)[0]).toMatch(/MAGIC ENDS \d\.\d s/);
    expect(only('magic-over', wait(run, magic.warningTicks))).toMatchObject([{ tick: 1 + magic.durationTicks }]);
    expect(boardText(run)[0]).not.toContain('MAGIC');
  });

  it.each([0, 0.25, 0.5, 0.75])(
    'begun at %d s brings back the walls that are far enough ahead, and no others',
    (at) => {
      const run = blocked();
      wait(run, seconds(at));
      hold(run, MAGIC, 1);
      wait(run, magic.durationTicks);
      const { Glyphs, Velocity } = run.world.components;
      for (const wall of thingsOf(run, 'wall')) {
        const ticksAway = ((placeOf(run, wall).x - box.column - shapes.bailey.width) * CELL) / -Velocity.x[wall];
        expect(Glyphs.hidden[wall]).toBe(ticksAway < magic.clearTicks ? 1 : 0);
      }
      const ended = run.world.tick;
      const [crash] = only('crashed', wait(run, seconds(10)));
      expect(crash.tick - ended).toBeGreaterThanOrEqual(magic.clearTicks - 1);
    },
  );
});

describe('charges', () => {
  it('are not spent during Magic time, nor is the time renewed', () => {
    const run = open();
    hold(run, MAGIC, magic.durationTicks);
    expect(chargesOf(run)).toBe(magic.startCharges - 1);
    expect(only('magic-over', wait(run, 1))).toHaveLength(1);
  });

  it('can be spent only while there are some', () => {
    const run = open();
    const heard = range(magic.startCharges + 1).flatMap(() => [...tap(run, MAGIC), ...wait(run, magic.durationTicks)]);
    expect([only('magic', heard).length, chargesOf(run)]).toEqual([magic.startCharges, 0]);
  });

  it('stand at the upper right, and grow by one at a steady rate', () => {
    const run = open();
    const counts = [0, magic.rechargeTicks - 1, 1, magic.rechargeTicks].map((ticks) => {
      wait(run, ticks);
      return chargesOf(run) - magic.startCharges;
    });
    expect(counts).toEqual([0, 0, 1, 2]);
  });
});

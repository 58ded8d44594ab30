import { describe, expect, it } from 'vitest';
import { CHECKS, faultOf } from '../../harness/fairness-flights';
import { courseSetup, seedSetup, stylesOf } from '../../harness/modes';
import { WALL_DEFAULTS, type Wall } from '../../src/games/flappy-block/courses/course';
import { fly } from '../../src/pilot/pilot';
import { start } from '../support/play';
import { factoryOf } from '../support/staged';

const courseOf = (...walls: (Partial<Wall> & { gap: number })[]) =>
  courseSetup({ name: 'Test', walls: walls.map((wall) => ({ ...WALL_DEFAULTS, ...wall })) });

/** The third gap is at the ceiling, and the fourth at the floor right behind it. */
const IMPOSSIBLE = courseOf({ gap: 16 }, { gap: 11 }, { gap: 5 }, { gap: 26, spacing: 10 }, { gap: 20 });

describe('the fairness check', () => {
  it.each(CHECKS)('passes in $game $mode $rules on a $kind (greedy: $greedy)', (check) => {
    // The long modes get one seed here, and a thousand in `npm run fairness`.
    const seeds = check.mode === 'rush' || check.mode === 'ace' ? [470] : [1, 4294967295];
    const setups = seeds.map((seed) => (check.kind === 'seed' ? seedSetup(check, seed) : start(check, seed).setup));
    for (const setup of setups) expect(faultOf(setup, check)).toBeNull();
  });

  it.each([undefined, 60])('fails on an impossible level (columns in view: %s)', (viewColumns) => {
    expect(faultOf(IMPOSSIBLE, { viewColumns })).toMatch(/^lost after \d/);
  });

  it('fails on a room with a bone that nobody could fetch', () => {
    const room = factoryOf([{ gap: 5 }, { gap: 5, spacing: 10, bone: 30 }], 'escape').setup;
    expect(faultOf(room, { greedy: true })).toBe('won without every bone');
  });
});

describe('on a course, the pilot', () => {
  it('passes every wall before the first that cannot be passed', () => {
    expect(fly(IMPOSSIBLE, stylesOf(IMPOSSIBLE)).result()).toMatchObject({ outcome: 'lost', score: 3 });
  });

  it('passes a hard course that needs each jump placed', () => {
    const hard = courseOf({ gap: 16, height: 5 }, { gap: 6, height: 6 }, { gap: 24, height: 6, blackBox: true });
    expect(fly(hard, stylesOf(hard)).world.outcome).toBe('won');
  });
});

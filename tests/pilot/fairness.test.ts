import { describe, expect, it } from 'vitest';
import { CHECKS, faultOf } from '../../bench/fairness-flights';
import { WALL_DEFAULTS, type Wall } from '../../src/courses/course';
import { modeInfo } from '../../src/games/catalog';
import { newSetup } from '../../src/games/registry';
import { firstImpassableWall } from '../../src/pilot/course-check';
import { start } from '../support/play';

const courseOf = (...walls: (Partial<Wall> & { gap: number })[]) =>
  newSetup(
    { game: 'flappy-block', mode: 'classic' },
    { seed: 0, course: { name: 'Test', walls: walls.map((wall) => ({ ...WALL_DEFAULTS, ...wall })) } },
  );

/** The third gap is at the ceiling, and the fourth at the floor right behind it. */
const IMPOSSIBLE = courseOf({ gap: 16 }, { gap: 11 }, { gap: 5 }, { gap: 26, spacing: 10 }, { gap: 20 });

describe('the fairness check', () => {
  it.each(CHECKS)('passes in $game $mode (greedy: $greedy)', (check) => {
    // The long modes get one seed here, and a thousand in `npm run fairness`.
    const seeds = check.mode === 'rush' || check.mode === 'ace' ? [470] : [1, 4294967295];
    for (const seed of seeds) expect(faultOf(start(check, seed).setup, check.greedy)).toBeNull();
  });

  it('fails on an impossible level', () => {
    expect(faultOf(IMPOSSIBLE, false)).toMatch(/^lost after \d/);
  });

  it('fails on a room with a bone that nobody could fetch', () => {
    const room = { ...courseOf({ gap: 5 }, { gap: 5, spacing: 10, bone: 30 }), mode: 'escape' as const };
    expect(modeInfo(room).measure).toBe('stars');
    expect(faultOf(room, true)).toBe('won without every bone');
  });
});

describe('the course check', () => {
  it('names the first wall that cannot be passed', () => {
    expect(firstImpassableWall(IMPOSSIBLE)).toBe(4);
  });

  it('passes a hard course that needs each jump placed', () => {
    const hard = courseOf({ gap: 16, height: 5 }, { gap: 6, height: 6 }, { gap: 24, height: 6, blackBox: true });
    expect(firstImpassableWall(hard)).toBeNull();
  });
});

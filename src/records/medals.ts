import { counted, formatTenths } from '../core/format';
import { type GameId, type ModeId, type ModeName, modeInfo } from '../games/catalog';

const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type Medal = (typeof MEDALS)[number];

/** What each medal takes, bronze first. They are set from the simulated players in docs/fairness.md. */
const MARKS: Readonly<Record<GameId, Partial<Record<ModeId, readonly number[]>>>> = {
  'falling-money': { classic: [40, 15, 5, -1], rush: [2000, 5000, 15000, 30000] },
  'sky-fight': { classic: [500, 2000, 4000, 8000], ace: [750, 3000, 5000, 9000] },
  'flappy-block': { classic: [5, 20, 50, 125], escape: [10, 18, 25, 30] },
};

/**
 * The best medal that a value earns. The value is a score; or tenths of a second over par, with
 * Infinity for a loss; or a total of stars: whichever the mode is measured by.
 */
export function medalFor(name: ModeName, value: number): Medal | null {
  return MEDALS[medalsEarned(name, value) - 1] ?? null;
}

/** The medal to aim for and what it takes, in words. */
export function nextMedal(name: ModeName, value: number): { medal: Medal; goal: string } | null {
  const earned = medalsEarned(name, value);
  return earned < MEDALS.length ? { medal: MEDALS[earned], goal: inWords(name, marksOf(name)[earned]) } : null;
}

function medalsEarned(name: ModeName, value: number): number {
  const isLowerBetter = modeInfo(name).measure === 'par';
  return marksOf(name).filter((mark) => (isLowerBetter ? value <= mark : value >= mark)).length;
}

function marksOf({ game, mode }: ModeName): readonly number[] {
  const marks = MARKS[game][mode];
  if (!marks) throw new Error(`No medals are set for ${game} ${mode}.`);
  return marks;
}

function inWords(name: ModeName, mark: number): string {
  const { measure, unit } = modeInfo(name);
  if (measure === 'par') return mark < 0 ? 'a time under par' : `within ${formatTenths(mark)} of par`;
  return counted(mark, measure === 'stars' ? 'star' : unit);
}

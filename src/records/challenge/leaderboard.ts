import type { Result } from '../../runs/run';
import type { ModeInfo, Setup } from '../../runs/setup/mode';
import { sortKey } from '../ranking';
import type { Player } from './player';

export const MOST_PLAYERS = 8;

/** One player's run in a challenge. It is plain data, so it is stored as it is. */
export interface Entry {
  readonly player: Player;
  /** In seconds since 1970. Of a player's equal runs the one shared last is kept, which is how a new name spreads. */
  readonly sharedAt: number;
  /** In percent. */
  readonly speed: number;
  readonly practice: boolean;
  /** Packed, in base64url. */
  readonly inputs: string;
  readonly fingerprint: number;
  /** Found by playing the inputs. No link holds it. */
  readonly result: Result;
}

/** One level, and the best run of each player on it, best first. */
export interface Challenge {
  readonly setup: Setup;
  readonly entries: readonly Entry[];
}

/** As much of a run as decides its rank in a challenge. */
export type ScoredRun = Pick<Entry, 'speed' | 'practice' | 'result'>;

type Measured = Pick<ModeInfo, 'measure'>;

/**
 * Each player's best, best first, cut to `most`. It only picks the top of one total order,
 * so leaderboards can be merged in any order, in any grouping and any number of times.
 */
export function mergeEntries(info: Measured, entries: readonly Entry[], most: number = MOST_PLAYERS): Entry[] {
  const sorted = [...entries].sort((a, b) => compareRuns(info, a, b) || compareKeys(tieKey(a), tieKey(b)));
  const isPlayersBest = (entry: Entry, index: number): boolean =>
    sorted.findIndex(({ player }) => player.id === entry.player.id) === index;
  return sorted.filter(isPlayersBest).slice(0, most);
}

/** Below 0 if `a` is the better, and 0 for a tie. */
export function compareRuns(info: Measured, a: ScoredRun, b: ScoredRun): number {
  // On one level every run has the same par, so it can be left out.
  const keyOf = (run: ScoredRun): number[] => [Number(isAssisted(run)), ...sortKey(info, { ...run, par: 0 })];
  return compareKeys(keyOf(a), keyOf(b));
}

/** From 1. Runs that tie share a rank. */
export function rankAmong(info: Measured, run: ScoredRun, others: readonly ScoredRun[]): number {
  return 1 + others.filter((other) => compareRuns(info, other, run) < 0).length;
}

/** In a mode that is raced against the clock, losses can't be told apart, so among them alone there are no ranks. */
export function hasNoWinner({ measure }: Measured, runs: readonly ScoredRun[]): boolean {
  return measure === 'par' && runs.every(({ result }) => result.outcome !== 'won');
}

/** Practice and slowed runs rank below the rest. */
export function isAssisted({ speed, practice }: Omit<ScoredRun, 'result'>): boolean {
  return practice || speed < 100;
}

function tieKey({ player, sharedAt, speed, practice, inputs, fingerprint, result }: Entry): (number | string)[] {
  return [player.id, -sharedAt, player.name, Number(practice), -speed, -result.ticks, inputs, fingerprint];
}

/** Not by locale, since every device must come to the same order. */
function compareKeys<Part>(a: readonly Part[], b: readonly Part[]): number {
  const index = a.findIndex((part, at) => part !== b[at]);
  if (index < 0) return 0;
  return a[index] < b[index] ? -1 : 1;
}

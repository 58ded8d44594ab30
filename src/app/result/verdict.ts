import type { RaceRival, RunPlan } from '../../page/play/plans';
import { describeRival, describeStars, joined, nameRival } from '../../page/play/wording';
import { chapterOf, starsIn } from '../../records/chapter-stars';
import { describeResult } from '../../records/describe-result';
import { type Medal, medalFor, medalValue } from '../../records/medals';
import { earnsRank, isNewRecord, isRanked, outranks, starCount } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';
import { dayOf } from '../../runs/setup/daily';
import type { Level } from '../../runs/setup/level';
import { levelKindOf, type ModeInfo } from '../../runs/setup/mode';
import type { Bests } from '../play/attempt';

/** A finished run, and what stood before it. */
export interface RunFacts {
  readonly plan: RunPlan;
  readonly run: StoredRun;
  /** Null until the store has answered. */
  readonly bests: Bests | null;
  readonly starsBefore: ReadonlyMap<Level['id'], number>;
  readonly rank: number | null;
}

/** All that a result says. */
export interface Verdict {
  readonly headline: string;
  readonly score: string;
  readonly comparison: string;
  readonly medal: Medal | null;
  /** The level's stars over all its runs, one bit each, after a win in a mode that has them. */
  readonly stars: number | null;
  readonly epilogue?: string;
  /** Whether it beat a record that stood before it, or won a star. */
  readonly isCelebrated: boolean;
}

export function verdictOf(facts: RunFacts): Verdict {
  const { plan, run } = facts;
  const { setup } = plan;
  const notes = run.result.outcome === 'won' ? levelKindOf(setup).notes?.(setup.level) : undefined;
  const ending = run.result.outcome === 'won' ? (notes?.winTitle ?? 'You win') : setup.info.loss;
  const { praise, ...solo } = setup.info.measure === 'stars' ? byStars(facts) : byRecord(facts);
  const comparison = isRanked(run) ? solo.comparison : "Practice isn't ranked";
  const rank = plan.race?.verdict(run);
  const race = rank ?? raceOf(setup.info, run, plan.rivals ?? []);
  return {
    ...solo,
    headline: race?.headline ?? praise ?? ending,
    comparison: race ? joined(race.comparison, praise, !rank && comparison) : comparison,
    epilogue: notes?.epilogue,
  };
}

/** The verdict against the player's own earlier runs, before any race has its say. */
type SoloVerdict = Omit<Verdict, 'headline'> & { readonly praise?: string };

function byRecord({ plan, run, bests, rank }: RunFacts): SoloVerdict {
  const { setup } = plan;
  const { info } = setup;
  const value = medalValue(info, run);
  const medal = value === null ? null : medalFor(setup, value);
  const plain = { score: describeResult(info, run), medal, stars: null, isCelebrated: false };
  if (!bests) return { ...plain, comparison: '' };

  const { record, onLevel } = bests;
  const praised = (praise: string, before: StoredRun): SoloVerdict => ({
    ...plain,
    praise,
    comparison: `Best before: ${describeResult(info, before)}`,
    isCelebrated: true,
  });
  if (isNewRecord(info, run, record)) {
    return record ? praised('New record!', record) : { ...plain, comparison: 'Your first record' };
  }
  if (plan.day && onLevel && earnsRank(info, onLevel)) {
    const isToday = plan.day >= dayOf(run.date);
    if (isNewRecord(info, run, onLevel)) return praised(isToday ? 'Your best today!' : 'Your best here!', onLevel);
    return { ...plain, comparison: `${isToday ? "Today's" : 'Your'} best: ${describeResult(info, onLevel)}` };
  }
  if (!record) return { ...plain, comparison: 'No record yet' };
  return { ...plain, comparison: joined(`Record: ${describeResult(info, record)}`, rank !== null && `Rank ${rank}`) };
}

/** Stars add up over runs, so a run is measured by those that it adds. */
function byStars({ plan: { setup }, run, starsBefore }: RunFacts): SoloVerdict {
  const names = setup.info.stars ?? [];
  const counts = isRanked(run) && run.result.outcome === 'won';
  const before = starsBefore.get(setup.level.id) ?? 0;
  const added = counts ? run.result.stars & ~before : 0;
  const all = new Map(starsBefore).set(setup.level.id, before | added);
  const addedNames = names.filter((_, bit) => added & (1 << bit));
  const news = before === 0 ? null : `New star${addedNames.length > 1 ? 's' : ''}: ${addedNames.join(', ')}`;
  return {
    score: counts ? `${starCount(before | added)} of ${names.length} stars` : describeResult(setup.info, run),
    comparison: joined(counts && (added ? news : 'No new star'), describeStars(setup, all)),
    medal: counts ? medalFor(setup, starsIn(setup.info, chapterOf(setup), all).earned) : null,
    stars: counts ? before | added : null,
    isCelebrated: added !== 0,
  };
}

/** Against the strongest rival. All are on one level, so they share its par. */
function raceOf(
  info: ModeInfo,
  run: StoredRun,
  rivals: readonly RaceRival[],
): Pick<Verdict, 'headline' | 'comparison'> | null {
  if (rivals.length === 0) return null;
  const strongest = rivals
    .map((rival) => ({ ...rival, par: run.par }))
    .reduce((best, rival) => (outranks(info, rival, best) ? rival : best));
  const comparison = describeRival(info, strongest, run.par);
  if (outranks(info, run, strongest)) return { headline: 'You won the race', comparison };
  if (outranks(info, strongest, run)) return { headline: `${nameRival(strongest)} won the race`, comparison };
  const isBothLost = info.measure === 'par' && run.result.outcome !== 'won';
  return { headline: isBothLost ? 'Nobody won the race' : 'The race is a tie', comparison };
}

import { capitalised } from '../../core/format';
import type { RaceRival, RunPlan, Standings } from '../../page/play/plans';
import { describeRival, describeStars, joined, nameRival } from '../../page/play/wording';
import { chapterOf, type StarsByLevel, starsIn } from '../../records/chapter-stars';
import { describeResult } from '../../records/describe-result';
import { describeGap, type Medal, medalFor, medalOf, medalValue } from '../../records/medals';
import { earnsRank, isNewRecord, isRanked, outranks, starCount } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';
import { dayOf } from '../../runs/setup/daily';
import { levelKindOf, type ModeInfo } from '../../runs/setup/mode';
import type { Bests } from '../play/attempt';

const FIRST_RECORD = 'Your first record';

/** A finished run, and what stood before it. */
export interface RunFacts {
  readonly plan: RunPlan;
  readonly standings?: Standings;
  readonly run: StoredRun;
  /** These three are null until the store has answered. */
  readonly bests: Bests | null;
  readonly starsBefore: StarsByLevel | null;
  readonly rank: number | null;
  readonly isUnsaved: boolean;
}

/** All that a result says. */
export interface Verdict {
  readonly headline: string;
  readonly score: string;
  readonly comparison: string;
  readonly medal: Medal | null;
  /** How far the next medal is. */
  readonly gap?: string;
  /** One bit a star, after a win in a mode that has them: the level's over all its runs, or in a race this run's. */
  readonly stars: number | null;
  readonly epilogue?: string;
  /** Whether it beat a record that stood before it, or won a star. */
  readonly isCelebrated: boolean;
  /** Whether it is the record of its ranking, and not only a day's best. */
  readonly isRecord?: boolean;
}

export function verdictOf(facts: RunFacts): Verdict {
  const { plan, run } = facts;
  const { setup } = plan;
  const { praise, ...solo } = soloVerdictOf(facts);
  const hasWon = run.result.outcome === 'won';
  const notes = hasWon && isRanked(run) ? levelKindOf(setup).notes?.(setup.level) : undefined;
  const told = { ...solo, epilogue: notes?.epilogue };

  const standing = facts.standings?.verdict(run);
  if (standing) {
    // The leaderboard needs the room, so of the player's own records only news is told.
    const news = (solo.isCelebrated || facts.isUnsaved) && (praise ?? solo.comparison);
    return { ...told, headline: standing.headline, comparison: joined(standing.comparison, news) };
  }
  const race = raceOf(setup.info, run, plan.rivals ?? []);
  const comparison = race ? joined(race.comparison, praise, solo.comparison) : solo.comparison;
  if (!isRanked(run)) {
    return { ...told, comparison, headline: `Practice: ${hasWon ? 'finished' : setup.info.loss.toLowerCase()}` };
  }
  const news = race?.headline ?? praise;
  if (news || hasWon) return { ...told, comparison, headline: news ?? notes?.winTitle ?? 'You win' };
  // Even a loss leads with whatever good news it has.
  if (solo.medal) return { ...told, comparison, headline: `${capitalised(solo.medal)} medal` };
  if (comparison === FIRST_RECORD) return { ...told, comparison: setup.info.loss, headline: FIRST_RECORD };
  return { ...told, comparison, headline: setup.info.loss };
}

/** The verdict against the player's own earlier runs, before any race has its say. */
type SoloVerdict = Omit<Verdict, 'headline'> & { readonly praise?: string };

/** Only a real run that has been stored earns anything. */
export function earns(run: StoredRun, isUnsaved: boolean): boolean {
  return isRanked(run) && !isUnsaved;
}

function soloVerdictOf(facts: RunFacts): SoloVerdict {
  const { plan, run, isUnsaved } = facts;
  const { info } = plan.setup;
  const hasStars = info.measure === 'stars';
  if (earns(run, isUnsaved)) return hasStars ? byStars(facts) : byRecord(facts);
  return {
    score: hasStars ? info.describeScore(run.result.score) : describeResult(info, run),
    comparison: isRanked(run) ? "This run couldn't be saved" : "Practice isn't ranked",
    medal: null,
    stars: null,
    isCelebrated: false,
  };
}

function byRecord({ plan, run, bests, rank }: RunFacts): SoloVerdict {
  const { setup } = plan;
  const { info } = setup;
  const [medal, gap] = [medalOf(setup, run), describeGap(setup, medalValue(info, run))];
  const plain = { score: describeResult(info, run), medal, gap, stars: null, isCelebrated: false };
  if (!bests) return { ...plain, comparison: '' };

  const { record, onLevel } = bests;
  const praised = (praise: string, before: StoredRun): SoloVerdict => ({
    ...plain,
    praise,
    comparison: `Best before: ${describeResult(info, before)}`,
    isCelebrated: true,
  });
  if (isNewRecord(info, run, record)) {
    return { ...(record ? praised('New record!', record) : { ...plain, comparison: FIRST_RECORD }), isRecord: true };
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
function byStars({ plan: { setup, rivals }, run, starsBefore }: RunFacts): SoloVerdict {
  const names = setup.info.stars ?? [];
  const plain = { score: describeResult(setup.info, run), medal: null, stars: null, isCelebrated: false };
  if (!starsBefore) return { ...plain, comparison: '' };
  if (run.result.outcome !== 'won') return { ...plain, comparison: describeStars(setup, starsBefore) };

  const before = starsBefore.get(setup.level.id) ?? 0;
  const added = run.result.stars & ~before;
  const all = new Map(starsBefore).set(setup.level.id, before | added);
  const addedNames = names.filter((_, bit) => added & (1 << bit));
  const news = before === 0 ? null : `New star${addedNames.length > 1 ? 's' : ''}: ${addedNames.join(', ')}`;
  // A race is decided by this run's stars alone.
  const stars = rivals ? run.result.stars : before | added;
  const { earned } = starsIn(setup.info, chapterOf(setup), all);
  return {
    score: `${starCount(stars)} of ${names.length} stars`,
    comparison: joined(added ? news : 'No new star', describeStars(setup, all)),
    medal: medalFor(setup, earned),
    gap: describeGap(setup, earned),
    stars,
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
  const slowed = run.speed < 100 ? ` at ${run.speed}% speed` : '';
  if (outranks(info, run, strongest)) return { headline: `You won the race${slowed}`, comparison };
  if (outranks(info, strongest, run)) return { headline: `${nameRival(strongest)} won the race`, comparison };
  const isBothLost = info.measure === 'par' && run.result.outcome !== 'won';
  return { headline: isBothLost ? 'Nobody won the race' : `The race is a tie${slowed}`, comparison };
}

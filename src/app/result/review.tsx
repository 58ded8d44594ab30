import type { JSX } from 'preact';
import { counted } from '../../core/format';
import { Refusal } from '../../core/refusal';
import type { Needs } from '../../page/services';
import { useAnswer } from '../../page/use-answer';
import { runInSlices } from '../../platform/slices';
import { type Series, seriesOf } from '../../records/average-of-five';
import { dayPlayed } from '../../records/daily/recognise';
import { isRanked } from '../../records/ranking';
import { adviceOn } from '../../runs/coach';
import { readWeek } from '../daily/read-dailies';
import type { ResultScreen } from './result-screen';

// What a result works out once it is up. None of it is needed to play on, so it loads late.

interface ReviewProps extends Needs<'store' | 'notices'> {
  readonly result: ResultScreen;
}

/** One line on what would have helped most. */
export function Advice({ result, notices }: ReviewProps): JSX.Element {
  return <>{useAnswer(notices, (signal) => findAdvice(result, signal), [result])}</>;
}

async function findAdvice(result: ResultScreen, signal: AbortSignal): Promise<string | null> {
  const { run, recording } = result;
  const coach = await result.loadCoach();
  if (!coach) return null;
  // The start of a practice run was played in another run, or by the pilot.
  const advice = isRanked(run) ? await runInSlices(adviceOn(recording, coach), { signal }) : null;
  if (advice || run.result.outcome !== 'lost') return advice;
  try {
    return (await result.findWayOut())?.advice ?? null;
  } catch (error) {
    // Nobody asked for the pilot, so nobody is told that it couldn't be fetched.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function Streak({ result, store, notices }: ReviewProps): JSX.Element {
  const counts = result.isSettled.value && result.earns && dayPlayed(result.run) !== undefined;
  const week = useAnswer(
    notices,
    async () => (counts ? notices.fromStorage(readWeek(store, Date.now()), null) : null),
    [result, counts],
  );
  return <>{week && <span class="reward">{` · Streak: ${counted(week.streak, 'day')}`}</span>}</>;
}

export function LastFive({ result, store, notices }: ReviewProps): JSX.Element | null {
  const { run, attempt } = result;
  const isSettled = result.isSettled.value;
  const series = useAnswer(
    notices,
    async (signal) => {
      if (!isSettled) return null;
      const reading = store.recent(attempt.ranking, Number.POSITIVE_INFINITY, signal);
      const runs = await notices.fromStorage(reading, null);
      // The stored copy may still lack its par.
      return runs && seriesOf(runs.map((stored) => (stored.id === run.id ? run : stored)));
    },
    [run, isSettled],
  );
  if (!series) return null;
  const isBest = series.average !== null && series.average < series.bestBefore;
  return (
    <>
      <p>
        Over par:
        {series.latest.map(({ over, isDropped }, index) => (
          <span key={index}> {isDropped ? <s>{describeOver(over)}</s> : describeOver(over)}</span>
        ))}
      </p>
      <p class={isBest ? 'reward' : undefined}>{describeAverage(series)}</p>
    </>
  );
}

function describeAverage({ latest, average, bestBefore }: Series): string {
  if (average === null) return `${5 - latest.length} more for an average of five`;
  const now = Number.isFinite(average) ? `Average of five: ${describeOver(average)}` : 'No average: more than one loss';
  if (average < bestBefore) return `${now}, your best`;
  return Number.isFinite(bestBefore) ? `${now} · Best: ${describeOver(bestBefore)}` : now;
}

function describeOver(tenths: number): string {
  return Number.isFinite(tenths) ? `${tenths < 0 ? '' : '+'}${(tenths / 10).toFixed(1)}` : 'lost';
}

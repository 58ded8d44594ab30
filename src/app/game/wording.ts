import { counted, formatTime, signed } from '../../core/format';
import { modeInfo, ROOM_COUNT } from '../../games/catalog';
import { msToNextDay } from '../../games/daily';
import { medalFor, nextMedal } from '../../records/medals';
import { beats, describeResult, overParTenths } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';
import { hasEnded, type Show } from '../../runs/show';
import type { Verdict } from '../../ui/result-card';
import type { Attempt } from './attempt';
import type { Level } from './levels';

// What the ready and result screens say about a run.

export function describeLevel({ setup, origin, day }: Level, speed: number): string {
  const { room, course, seed } = setup;
  const seeded = origin === 'fresh' ? '' : day ? `Daily, ${day}` : `Seed ${seed}`;
  const level = room ? `Room ${room} of ${ROOM_COUNT}: ${course?.name}` : (course?.name ?? seeded);
  return [level, speed < 100 && `${speed}% speed`].filter(Boolean).join(' · ');
}

export function readyFacts(attempt: Attempt): string[] {
  const { level, parTicks, bestBefore } = attempt;
  return [
    parTicks > 0 && `Par ${formatTime(parTicks)}`,
    bestBefore && `${nameOfBest(level).name}: ${describeResult(bestBefore)}`,
    level.rival && `Racing ${level.rival.name}`,
    level.day && nextDaily(),
  ].filter((fact) => typeof fact === 'string');
}

export function verdictOf(attempt: Attempt, run: StoredRun): Verdict {
  const { level, bestBefore, isNewBest, place } = attempt;
  const best = nameOfBest(level);
  const comparison = bestBefore
    ? `${isNewBest ? 'Best before' : best.name}: ${describeResult(bestBefore)}`
    : 'No best before this run';
  const value = medalValue(attempt, run);
  const goal = value === null ? null : nextMedal(run, value);
  return {
    title: titleOfEnding(run),
    result: describeResult(run),
    badge: isNewBest && (bestBefore || (level.origin === 'fresh' && isWorthNoting(run))) ? best.beaten : null,
    comparison: place === null ? comparison : `${comparison} · Rank ${place}`,
    medal: value === null ? null : medalFor(run, value),
    nextMedal: goal && `Next: ${goal.medal}, ${goal.goal}`,
    stars: level.setup.room ? run.result.stars : null,
    ending: run.result.outcome === 'won' ? level.ending : undefined,
    notes: [raceResult(attempt, run), originNote(attempt), level.day && nextDaily()].filter(
      (note) => typeof note === 'string',
    ),
  };
}

/** Who is ahead, during a race. */
export function raceStanding({ run, ghost }: Show): string | null {
  if (!ghost) return null;
  const lead = run.world.score - ghost.run.world.score;
  if (ghost.run.world.outcome === 'won') return 'The ghost has finished';
  if (lead === 0) return hasEnded(ghost) ? 'The ghost is out' : 'Level with the ghost';
  return `${lead > 0 ? 'You are' : 'The ghost is'} ahead (${signed(lead)})`;
}

function nameOfBest({ origin, setup }: Level): { name: string; beaten: string } {
  if (origin === 'fresh' || setup.course) return { name: 'Record', beaten: 'New record!' };
  if (origin === 'daily') return { name: "Today's best", beaten: 'Your best today!' };
  return { name: 'Best on this level', beaten: 'Your best on this level!' };
}

function titleOfEnding(run: StoredRun): string {
  if (run.result.outcome !== 'won') return modeInfo(run).loss;
  if (!run.room) return 'You win';
  return run.room === ROOM_COUNT ? 'Bailey is free' : 'Room cleared';
}

/** A first run is a record by default, but nothing to cheer if it came to nothing. */
function isWorthNoting(run: StoredRun): boolean {
  return modeInfo(run).measure === 'score' ? run.result.score > 0 : run.result.outcome === 'won';
}

/** Practice and players' own courses earn no medals. */
function medalValue({ level, totalStars }: Attempt, run: StoredRun): number | null {
  if (level.origin === 'practice' || run.courseId) return null;
  return { score: run.result.score, par: overParTenths(run), stars: totalStars }[modeInfo(run).measure];
}

function raceResult({ rivalStanding }: Attempt, run: StoredRun): string | null {
  if (!rivalStanding) return null;
  const rival = { ...rivalStanding, par: run.par };
  const winner = beats(run, rival)
    ? 'You beat the ghost'
    : beats(rival, run)
      ? 'The ghost stays ahead'
      : 'A dead heat with the ghost';
  return `${winner}: ${describeResult(rival)}`;
}

function originNote({ level, record, finished }: Attempt): string | null {
  if (level.origin === 'practice') return "Practice after a rewind isn't ranked.";
  if (level.origin === 'fresh' || level.setup.course || !finished) return null;
  if (record && !beats(finished.stored, record)) return `Record: ${describeResult(record)}`;
  return 'Only a fresh level sets the main record.';
}

function nextDaily(): string {
  const minutes = Math.ceil(msToNextDay(Date.now()) / 60_000);
  return `Next daily in ${counted(Math.floor(minutes / 60), 'hour')} ${counted(minutes % 60, 'minute')}`;
}

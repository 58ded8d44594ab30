import { counted, formatTime, signed } from '../../core/format';
import { chapterOf, type StarsByLevel, starsIn } from '../../records/chapter-stars';
import { dailyTitle } from '../../records/daily/calendar';
import { describeAssists, describeResult } from '../../records/describe-result';
import type { RunDriver } from '../../runs/run-driver';
import { hasEnded } from '../../runs/seat';
import { msToNextDay } from '../../runs/setup/daily';
import { levelKindOf, type ModeInfo, newestRules, type Setup } from '../../runs/setup/mode';
import type { RaceRival, RunPlan } from './plans';

/** The name of the player's own run as a rival. */
export const OWN_BEST = 'Your best';

export const PICTURE_LOST = 'The picture is lost for the moment. Resume when it is back.';

/** Makes one line of the parts that are there. */
export function joined(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function describeLevel({ setup, origin, day }: RunPlan, speed: number): string {
  return joined(
    day ? `${dailyTitle(day)}, ${day}` : origin !== 'fresh' && levelKindOf(setup).title(setup.level),
    setup.rules < newestRules(setup.info) && `Old rules (version ${setup.rules})`,
    speed < 100 && `${speed}% speed`,
  );
}

export function describePar(par: number): string | null {
  return par > 0 ? `Par (the computer's time): ${formatTime(par)}` : null;
}

/** "5 of 30 stars in act 1". */
export function describeStars(setup: Setup, stars: StarsByLevel): string {
  const chapter = chapterOf(setup);
  const { earned, most } = starsIn(setup.info, chapter, stars);
  return `${earned} of ${most} stars in ${chapter.name}`;
}

export function describeNextDaily(nowMs: number): string {
  const minutes = Math.ceil(msToNextDay(nowMs) / 60_000);
  const units = [
    minutes >= 60 && counted(Math.floor(minutes / 60), 'hour'),
    minutes % 60 > 0 && counted(minutes % 60, 'minute'),
  ];
  return `Next daily in ${units.filter(Boolean).join(' ')}`;
}

/** A rival's name, marked if its run was easier than a plain one. */
export function nameRival(rival: RaceRival): string {
  const assists = describeAssists(rival);
  return assists === '' ? rival.name : `${rival.name} (${assists})`;
}

/** "The ghost got 1,240 m", or "The ghost (practice) lost after 58.3 s". */
export function describeRival(info: ModeInfo, rival: RaceRival, par: number): string {
  const result = describeResult(info, { result: rival.result, par });
  if (info.measure !== 'par') return `${nameRival(rival)} ${rival.name === OWN_BEST ? 'was' : 'got'} ${result}`;
  return `${nameRival(rival)} ${rival.result.outcome === 'won' ? `won in ${result}` : result.toLowerCase()}`;
}

/** How the player stands against the strongest rival, during a race. */
export function describeLead({ run, ghosts }: RunDriver, rivals: readonly RaceRival[]): string | null {
  if (ghosts.length === 0) return null;
  const leader = ghosts.reduce((best, ghost) => (ghost.run.world.score > best.run.world.score ? ghost : best));
  const name = nameRival(rivals[ghosts.indexOf(leader)]);
  const lead = leader.run.world.score - run.world.score;
  if (leader.run.world.outcome === 'won') return `${name} has finished`;
  if (hasEnded(leader) && lead <= 0) return `${name} is out`;
  return lead === 0 ? `${name} is level with you` : `${name} is ${lead > 0 ? 'ahead' : 'behind'} (${signed(lead)})`;
}

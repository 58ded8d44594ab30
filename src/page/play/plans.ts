import type { JSX } from 'preact';
import { quoted, Refusal } from '../../core/refusal';
import type { StarsByLevel } from '../../records/chapter-stars';
import { dayOfDaily } from '../../records/daily/recognise';
import type { Origin, StoredRun } from '../../records/stored-run';
import type { Recording, Result } from '../../runs/run';
import type { Rival, RunDriver } from '../../runs/run-driver';
import { dailySeed, dayOf } from '../../runs/setup/daily';
import { type Level, type LevelKind, SEEDS, seedLevel } from '../../runs/setup/level';
import { findLevelKind, type Mode, type Setup, setupOf } from '../../runs/setup/mode';
import type { Timeline } from '../../runs/timeline';
import type { Choices } from '../../ui/button';
import { DAILY, FRESH, type LevelChoice } from '../catalog/choices';
import type { Needs } from '../services';
import type { Rewind } from './rewind';

/** A rival, with what the page says about it. Its name starts a sentence, as "The ghost" does. */
export interface RaceRival extends Rival {
  readonly result: Result;
  readonly speed: number;
  readonly practice: boolean;
}

/** What a race adds to the screens of play. It is an interface so that its code loads only with a race. */
export interface Standings {
  /** Those that joined the run, and so aren't in its plan. */
  joinedRivals?(): readonly RaceRival[];
  /** For the ready screen. */
  intro(): JSX.Element;
  /** Called every frame. Chooses the ghosts to show, and says how the player stands. */
  follow(driver: RunDriver, assists: Pick<RaceRival, 'speed' | 'practice'>): string | null;
  /** For the result. */
  verdict(run: StoredRun): { readonly headline: string; readonly comparison: string } | null;
  leaderboard(): JSX.Element;
}

/** A race against friends, which can be passed on. */
export interface Race extends Standings {
  choices(): Choices;
  /** Called with each run as it ends. */
  enter(run: StoredRun, recording: Recording): void;
  share(isLinkOnly: boolean): void;
}

/** What one run is to be played on. */
export interface RunPlan {
  readonly setup: Setup;
  readonly origin: Origin;
  /** The UTC date, for a daily. */
  readonly day?: string;
  readonly rivals?: readonly RaceRival[];
  readonly race?: Race;
  /** A rewind goes on at the speed of the run that it comes from, and with its timeline. */
  readonly rewind?: Rewind & { readonly speed: number; readonly timeline: Timeline };
}

interface PlanNeeds extends Needs<'notices' | 'store' | 'visit'> {
  /** Which listed level to open where the address names none. Without it, the first unfinished. */
  chooseLevel?(mode: Mode, stars: StarsByLevel): Promise<Level> | undefined;
}

/** Gives the plan of each new run: the same level every time, unless the address leaves the seed open. */
export async function plansOf(mode: Mode, choice: LevelChoice | undefined, needs: PlanNeeds): Promise<() => RunPlan> {
  const kind = findLevelKind(mode, choice?.kind ?? mode.info.levelKinds[0]) as LevelKind;
  const seed = kind.name === SEEDS.name && (choice?.text ?? FRESH);
  if (seed === FRESH) return () => ({ setup: setupOf(mode, seedLevel(freshSeed())), origin: 'fresh' });
  if (seed === DAILY) {
    return () => {
      const day = dayOf(Date.now());
      return { setup: setupOf(mode, seedLevel(dailySeed(mode, day))), origin: 'daily', day };
    };
  }
  // Remembered, so that Back returns to this level even after it has been cleared.
  const known = needs.visit.remember<Level | null>('level', null);
  const level = known.peek() ?? (await findLevel(mode, kind, choice, needs));
  known.value = level;
  const plan = planOn(setupOf(mode, level));
  return () => plan;
}

/** For a level that the player chose. A daily is one however it was come by. */
export function planOn(setup: Setup): RunPlan {
  const day = dayOfDaily(setup, Date.now());
  return day ? { setup, origin: 'daily', day } : { setup, origin: 'chosen' };
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The last of the list, once all are finished. */
export function firstUnfinished(list: readonly Level[], stars: ReadonlyMap<Level['id'], number>): Level {
  return list.find(({ id }) => !stars.get(id)) ?? list[list.length - 1];
}

async function findLevel(
  mode: Mode,
  kind: LevelKind,
  choice: LevelChoice | undefined,
  needs: PlanNeeds,
): Promise<Level> {
  const { store, notices } = needs;
  if (!choice) {
    const stars = await notices.fromStorage(store.stars(mode), new Map());
    return needs.chooseLevel?.(mode, stars) ?? firstUnfinished(kind.list ?? [], stars);
  }
  const id = kind.parseId(choice.text);
  if (!kind.isPlayerMade) return kind.resolve(id);
  const stored = await notices.fromStorage(store.level({ kind: kind.name, id }), null);
  if (stored) return kind.resolve(id, stored.content);
  throw new Refusal(`This browser doesn't have the ${kind.name} ${quoted(choice.text)}. Open its file to play it.`);
}

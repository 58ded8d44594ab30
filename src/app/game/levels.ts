import { quoted, Refusal } from '../../core/refusal';
import { courseId } from '../../courses/course';
import { modeInfo } from '../../games/catalog';
import { dailySeed, dayOf } from '../../games/daily';
import type { Setup } from '../../games/mode';
import { newSetup } from '../../games/registry';
import type { Board } from '../../records/ranking';
import type { Origin } from '../../records/stored-run';
import type { Recording } from '../../runs/run';
import type { GameRoute } from '../address';
import type { Arcade } from '../arcade';

interface Rival {
  readonly recording: Recording;
  readonly name: string;
}

/** One go at a level. */
export interface Level {
  readonly setup: Setup;
  readonly origin: Origin;
  readonly rival?: Rival;
  /** The UTC date, for a daily. */
  readonly day?: string;
  readonly lesson?: string;
  /** Text art that comes before a room, and after it is won. */
  readonly opening?: string;
  readonly ending?: string;
}

/** Gives the level for each new run: the same one every time, unless the address leaves the seed open. */
export type Levels = () => Level;

export async function levelsOf(arcade: Arcade, route: GameRoute): Promise<Levels> {
  const { seed, course: id } = route;
  if (modeInfo(route).levels === 'rooms') return (await import('./room-levels')).roomLevels(arcade, route.room);
  if (id !== undefined) {
    const course = arcade.openedCourses.get(id) ?? (await arcade.ask((store) => store.course(id), null));
    if (!course) throw new Refusal(`This browser doesn't have the course ${quoted(id)}. Open its file to play it.`);
    return () => ({ setup: newSetup(route, { seed: 0, course }), origin: 'chosen' });
  }
  if (seed === undefined) return () => ({ setup: newSetup(route, { seed: arcade.freshSeed() }), origin: 'fresh' });
  if (seed !== 'daily') return () => ({ setup: newSetup(route, { seed }), origin: 'chosen' });
  return () => {
    const day = dayOf(Date.now());
    return { setup: newSetup(route, { seed: dailySeed(route, day) }), origin: 'daily', day };
  };
}

export function boardOf({ game, mode, course, room }: Setup, speed: number): Board {
  return { game, mode, speed, courseId: course && !room ? courseId(course) : null, room: room ?? null };
}

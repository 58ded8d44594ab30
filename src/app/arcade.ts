import { messageOf } from '../core/refusal';
import type { Course } from '../courses/course';
import { RunStore } from '../platform/run-store';
import { type Board, describeResult } from '../records/ranking';
import { Stage, type StageOptions } from '../scenes/stage';
import type { CodeRoute, GameRoute } from './address';
import { GameScreen } from './game/game-screen';
import { levelsOf } from './game/levels';
import type { Screen } from './screen';
import type { Shell } from './shell';

/** All that playing needs, loaded behind the menu: the canvas, the games and the stored runs. */
export class Arcade {
  readonly store = new RunStore();
  /** Courses opened on this visit, by id, so that they play even where storage is refused. */
  readonly openedCourses = new Map<string, Course>();
  hasPlayed = false;

  private constructor(
    readonly shell: Shell,
    readonly stage: Stage,
  ) {}

  static async open(shell: Shell, options: StageOptions): Promise<Arcade> {
    return new Arcade(shell, await Stage.open(options));
  }

  /** Fetches what a route needs, and returns the way to open its screen. */
  async prepare(route: GameRoute | CodeRoute): Promise<() => Screen> {
    if (route.kind !== 'game') return (await import('./replay-screen')).prepareReplay(this, route);
    const levels = await levelsOf(this, route);
    return () => new GameScreen(this, levels);
  }

  /** Asks the store. Where it refuses, play goes on with the fallback, under a notice. */
  async ask<Answer>(question: (store: RunStore) => Promise<Answer>, fallback: Answer): Promise<Answer> {
    try {
      return await question(this.store);
    } catch (error) {
      this.shell.storageTrouble = messageOf(error);
      this.shell.host.refresh();
      return fallback;
    }
  }

  async describeRecord(board: Board): Promise<string> {
    const record = await this.ask((store) => store.record(board), null);
    return record ? `Record: ${describeResult(record)}` : 'No record yet';
  }

  freshSeed(): number {
    return crypto.getRandomValues(new Uint32Array(1))[0];
  }
}

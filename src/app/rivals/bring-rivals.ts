import { type Signal, signal, untracked } from '@preact/signals';
import { Refusal } from '../../core/refusal';
import type { RaceRival } from '../../page/play/plans';
import type { Needs } from '../../page/services';
import { isSameLevel } from '../../runs/setup/level';
import { type Setup, setupData } from '../../runs/setup/mode';
import { Timeline } from '../../runs/timeline';
import { askPilot } from '../pilot/ask-pilot';
import type { Play } from '../play/play';
import { atTheirSpeed, ComputerRace, RIVAL_NAMES } from './computer-race';

/** One level's rivals. There are none until the worker has answered. */
interface Field {
  readonly setup: Setup;
  readonly rivals: Signal<readonly RaceRival[]>;
}

/**
 * Gives each of a screen's runs the computer's rivals, unless it has somebody else to race. Nothing waits for them:
 * they join a run that is under way, level with it. If the worker can't be had, play goes on without them.
 */
export function bringRivals(
  play: Play,
  needs: Needs<'settings' | 'notices' | 'stage' | 'visit'>,
  isAsked: boolean,
): void {
  const { notices, stage, visit } = needs;
  if (visit.signal.aborted) return;
  // Remembered, so that Back finds them ready.
  const known = visit.remember<Field | null>('field', null);

  const workOut = async ({ setup, rivals }: Field): Promise<void> => {
    try {
      const runs = await askPilot('rivals', { setup: setupData(setup) }, visit.signal);
      rivals.value = runs.map(({ inputs, result }, index) => ({
        ...atTheirSpeed(result),
        name: RIVAL_NAMES[index],
        computer: true,
        recording: { setup, inputs },
        timeline: new Timeline(),
      }));
      stage.canvas.wake();
    } catch (error) {
      const { plan, standings } = play.attempt.peek();
      // The next run asks again.
      if (known.peek()?.rivals === rivals) known.value = null;
      if (isSameLevel(plan.setup.level, setup.level)) standings.value = plan.race;
      if (!(error instanceof Refusal)) throw error;
      if (isAsked) throw new Refusal("The computer's rivals couldn't be fetched. Check the connection, and try again.");
    }
  };

  visit.effect(() => {
    const attempt = play.attempt.value;
    const { setup, race, rivals, rewind } = attempt.plan;
    if (race || rivals) return;
    let field = known.peek();
    if (!field || !isSameLevel(field.setup.level, setup.level)) {
      // A rewind keeps the rivals that its run had. Practice from a later part has none: its score is the pilot's.
      if (rewind) return;
      const fresh = { setup, rivals: signal([]) };
      known.value = field = fresh;
      untracked(() => notices.guard(() => workOut(fresh)));
    }
    attempt.standings.value = new ComputerRace(attempt, field.rivals, needs);
    stage.canvas.wake();
  });
}

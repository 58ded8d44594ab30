import { ACTION, IDLE, type Input, LEFT, RIGHT } from '../core/input';
import type { Job } from '../core/job';
import { seconds } from '../core/units';
import type { Run } from '../runs/run';
import type { Setup } from '../runs/setup/mode';
import type { Parts } from '../runs/setup/parts';
import type { Timeline } from '../runs/timeline';
import { Pilot } from './pilot';
import type { PilotStyles } from './style';
import { CLEAR_TICKS, escapes } from './way-out';

/** Moments are tried for this long, a step apart, once the part has begun and all is calm. */
const WINDOW_TICKS = seconds(3);
const STEP_TICKS = seconds(0.1);
/** How long the player may do nothing and still get through. The longest that any moment allows is taken. */
const GRACE_TICKS = [seconds(1), seconds(0.7), seconds(0.4)];
/** A player may also press at once, as the count-in ends, and take this long to see what that did. */
const HASTY_TICKS = seconds(0.4);

/**
 * The pilot's inputs from the start of a level to a safe moment early in one of its parts, or null if it finds none.
 * `timeline` is filled on the way.
 */
export function* flyToPart(
  setup: Setup,
  styles: PilotStyles,
  parts: Parts,
  number: number,
  timeline: Timeline,
): Job<Uint8Array | null> {
  const run = timeline.replay({ setup, inputs: new Uint8Array() });
  const { world } = run;
  const pilot = new Pilot(run, styles, { greedy: number <= (parts.greedyUpTo ?? 0) });
  const step = (): void => {
    run.step(pilot.nextInput());
    timeline.follow(world);
  };
  const start = parts.startOf(world.table, number);
  const soFar = (): number => (parts.measure === 'ticks' ? world.tick : world.score);
  while (!run.isOver && soFar() < start) {
    step();
    if (world.tick % seconds(1) === 0) yield soFar() / start;
  }

  let windowTick = world.tick;
  const moments: Run[] = [];
  while (!run.isOver && world.tick <= windowTick + WINDOW_TICKS) {
    if (parts.isCalm?.(world) === false) windowTick = world.tick + 1;
    else if ((world.tick - windowTick) % STEP_TICKS === 0) moments.push(run.copy());
    step();
  }
  const safe = safest(moments.filter(survivesHeldKey), styles) ?? safest(moments, styles);
  return safe ? safe.recording().inputs : null;
}

function safest(moments: readonly Run[], styles: PilotStyles): Run | undefined {
  for (const graceTicks of GRACE_TICKS) {
    const safe = moments.find(
      (moment) => forgives(moment, styles, IDLE, graceTicks) && forgives(moment, styles, ACTION, HASTY_TICKS),
    );
    if (safe) return safe;
  }
  return undefined;
}

/** A steering key that is held through the count-in shouldn't end the run at once. */
function survivesHeldKey(moment: Run): boolean {
  return [LEFT, RIGHT].every((input) => {
    const run = moment.copy();
    for (let tick = 0; tick < HASTY_TICKS; tick++) run.step(input);
    return !run.isOver;
  });
}

/** Whether the pilot can still get through after one tick of an input, and then a time of none. */
function forgives(moment: Run, styles: PilotStyles, input: Input, idleTicks: number): boolean {
  const run = moment.copy();
  run.step(input);
  for (let tick = 0; tick < idleTicks; tick++) run.step(IDLE);
  return escapes(run, styles, run.world.tick + CLEAR_TICKS);
}

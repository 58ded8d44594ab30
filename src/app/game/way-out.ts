import { Refusal } from '../../core/refusal';
import { seconds, TICKS_PER_SECOND } from '../../core/units';
import { askPilot } from '../../platform/ask-pilot';
import type { Recording } from '../../runs/run';
import type { Arcade } from '../arcade';
import { Playback } from '../playback';

const LEAD_IN_TICKS = seconds(1.2);
/** Slow enough to follow the moment where the two part. */
const RATE = 0.5;

/** Asks the pilot for the latest escape from a loss, and returns the way to show it. */
export async function prepareWayOut(arcade: Arcade, lost: Recording): Promise<() => Playback> {
  const wayOut = await askPilot('findWayOut', lost);
  if (!wayOut) throw new Refusal('The pilot found no way out in the last 5 seconds.');
  const { recording, takeoverTick } = wayOut;
  const late = ((lost.inputs.length - takeoverTick) / TICKS_PER_SECOND).toFixed(2);
  return () => {
    const plan = { recording, beside: lost, fromTick: Math.max(0, takeoverTick - LEAD_IN_TICKS) };
    const playback = new Playback(arcade, plan, {
      title: `The last way out was ${late} s before the end`,
      detail: (tick) =>
        tick < takeoverTick ? 'Your run, up to that moment' : 'The pilot has taken over. The dim one is you.',
    });
    playback.viewer.rate = RATE;
    arcade.shell.announce(`The last way out was ${late} seconds before the end`);
    return playback;
  };
}

import { directionOf } from '../core/input';
import type { Job } from '../core/job';
import { seconds } from '../core/units';
import { type Recording, Run } from './run';
import type { StorySymbols } from './setup/mode';

const LONGEST_STRIP = 12;
const PLAIN: StorySymbols = { seconds: 5, events: {}, quiet: '🟩', lost: '💥' };
const RIVAL_DROPPED = '👻';
const WON = '🏁';
const LEFT_UNFINISHED = '✋';

/**
 * A run as a strip of emoji: one for each stretch of it, and one for its end. It shows how the run went, but not where
 * anything is. `rivalEnds` are the ticks at which rivals dropped out.
 */
export function* tellStory({ setup, inputs }: Recording, rivalEnds: readonly number[] = []): Job<string> {
  const symbols = setup.info.story ?? PLAIN;
  const stretchTicks = Math.max(seconds(symbols.seconds), Math.ceil(inputs.length / LONGEST_STRIP));
  const run = new Run(setup);
  const { world } = run;
  let strip = '';
  while (world.tick < inputs.length && !run.isOver) {
    const start = world.tick;
    const happened = new Set<string>();
    while (world.tick < Math.min(start + stretchTicks, inputs.length) && !run.isOver) {
      run.step(inputs[world.tick]);
      for (const { type } of world.events) happened.add(type);
      if (world.tick % seconds(1) === 0) yield world.tick / inputs.length;
    }
    const outlasted = rivalEnds.some((end) => end >= start && end < world.tick);
    strip += outlasted ? RIVAL_DROPPED : symbolFor(symbols, happened, inputs.subarray(start, world.tick));
  }
  const { outcome } = world;
  run.dispose();
  return strip + (outcome === null ? LEFT_UNFINISHED : { won: WON, lost: symbols.lost }[outcome]);
}

function symbolFor({ events, quiet }: StorySymbols, happened: ReadonlySet<string>, inputs: Uint8Array): string {
  const notable = Object.keys(events).find((type) => happened.has(type));
  if (notable) return events[notable];
  if (typeof quiet === 'string') return quiet;
  const drift = inputs.reduce((sum, input) => sum + directionOf(input), 0);
  return quiet[1 + Math.sign(drift)];
}

import type { World } from '../components/world/world';
import { directionOf } from '../core/input';
import { seconds } from '../core/units';
import type { Recording, Result } from './run';
import type { StripSymbols } from './setup/mode';

const LONGEST_STRIP = 12;
const PLAIN: StripSymbols = { seconds: 5, events: {}, quiet: '🟩', lost: '💥' };
const RIVAL_DROPPED = '👻';
const WON = '🏁';
const LEFT_UNFINISHED = '✋';

/**
 * A run as a strip of emoji: one for each stretch of it, and one for its end. It shows how the run went, but not where
 * anything is.
 */
export class EmojiStrip {
  private readonly symbols: StripSymbols;
  private readonly stretchTicks: number;
  /** The types of event that each stretch had. */
  private readonly stretches: Set<string>[] = [];

  constructor(private readonly recording: Recording) {
    this.symbols = recording.setup.info.strip ?? PLAIN;
    this.stretchTicks = Math.max(seconds(this.symbols.seconds), Math.ceil(recording.inputs.length / LONGEST_STRIP));
  }

  /** Call it after each tick of the run. */
  follow({ tick, events }: World): void {
    const index = Math.floor((tick - 1) / this.stretchTicks);
    this.stretches[index] ??= new Set();
    for (const { type } of events) this.stretches[index].add(type);
  }

  /** `rivalEnds` are the ticks at which rivals dropped out. */
  tell({ ticks, outcome }: Result, rivalEnds: readonly number[] = []): string {
    const { symbols, stretchTicks, recording } = this;
    const strip = this.stretches.map((happened, index) => {
      const [start, end] = [index * stretchTicks, Math.min((index + 1) * stretchTicks, ticks)];
      const outlasted = rivalEnds.some((tick) => tick >= start && tick < end);
      return outlasted ? RIVAL_DROPPED : symbolFor(symbols, happened, recording.inputs.subarray(start, end));
    });
    return strip.join('') + (outcome === null ? LEFT_UNFINISHED : { won: WON, lost: symbols.lost }[outcome]);
  }
}

function symbolFor({ events, quiet }: StripSymbols, happened: ReadonlySet<string>, inputs: Uint8Array): string {
  const notable = Object.keys(events).find((type) => happened.has(type));
  if (notable) return events[notable];
  if (typeof quiet === 'string') return quiet;
  const drift = inputs.reduce((sum, input) => sum + directionOf(input), 0);
  return quiet[1 + Math.sign(drift)];
}

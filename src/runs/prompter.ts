import type { World } from '../components/world/world';
import { seconds } from '../core/units';
import type { Prompt } from './prompt';

/** A prompt stays up for at least this long. One that a loss cuts shorter doesn't count as seen. */
const READING_TICKS = seconds(1.5);
const LONGEST_TICKS = seconds(4);

export interface ShownPrompt {
  readonly prompt: Prompt;
  readonly text: string;
  readonly sinceTick: number;
}

export interface SeenPrompts {
  has(id: string): boolean;
  add(id: string): void;
}

/** Chooses the one prompt to show at each moment of a run. */
export class Prompter {
  private shown: ShownPrompt | null = null;

  constructor(
    readonly world: World,
    private readonly prompts: readonly Prompt[],
    private readonly seen: SeenPrompts,
  ) {}

  /** Call it every frame. A prompt's words follow the world, so that a figure in them stays true. */
  follow(): ShownPrompt | null {
    this.shown = this.world.outcome === null ? (this.continued() ?? this.next()) : null;
    return this.shown;
  }

  private continued(): ShownPrompt | null {
    const { shown, world, seen } = this;
    if (!shown) return null;
    const text = shown.prompt.textFor(world);
    const age = world.tick - shown.sinceTick;
    if (age >= READING_TICKS && !seen.has(shown.prompt.id)) seen.add(shown.prompt.id);
    return age < (text ? LONGEST_TICKS : READING_TICKS) ? { ...shown, text: text || shown.text } : null;
  }

  private next(): ShownPrompt | null {
    for (const prompt of this.prompts) {
      const text = !this.seen.has(prompt.id) && prompt.textFor(this.world);
      if (text) return { prompt, text, sinceTick: this.world.tick };
    }
    return null;
  }
}

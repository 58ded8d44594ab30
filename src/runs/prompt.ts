import type { World } from '../components/world/world';
import type { Control } from '../core/input';

/** One short lesson, given in play the first time that it applies. `Own` is the game's world. */
export interface Prompt<Own extends World = World> {
  /** Stored once the prompt has been seen, so it must not change. */
  readonly id: string;
  /** The control that it is about. The page names the key. */
  readonly control?: Control;
  /** Its words while it applies, and otherwise false. It only reads the world. */
  textFor(world: Own): string | false;
}

/** By the mode's id. Of several that apply at once, the first is given first. */
export type GamePrompts<Own extends World = World> = Readonly<Partial<Record<string, readonly Prompt<Own>[]>>>;

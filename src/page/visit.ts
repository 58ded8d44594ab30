import { effect, type Signal, signal } from '@preact/signals';
import { getOrMake } from '../core/maps';

/** What a history entry keeps while the player is elsewhere. */
export type Memory = Map<string, Signal<unknown>>;

/** One stay on a screen or a panel. */
export class Visit {
  private readonly controller = new AbortController();
  /** Aborted when the player leaves. After an `await`, `signal.throwIfAborted()` drops an answer that came too late. */
  readonly signal = this.controller.signal;

  constructor(private readonly memory: Memory) {}

  /** State that is there again when Back or Forward returns to this entry. */
  remember<Value>(name: string, initial: Value): Signal<Value> {
    return getOrMake(this.memory, name, () => signal(initial)) as Signal<Value>;
  }

  /** Runs now, and whenever a signal that it read changes, until the visit ends. */
  effect(follow: () => void): void {
    this.onEnd(effect(follow));
  }

  /** At once, if the visit ended while its screen or panel was still loading. */
  onEnd(cleanUp: () => void): void {
    if (this.signal.aborted) cleanUp();
    else this.signal.addEventListener('abort', cleanUp);
  }

  end(): void {
    this.controller.abort();
  }
}

import type { World } from '../../components/world/world';
import { storesOf } from './world-state';

/** A system or a frame reads a few thousand values at most. */
const MOST_READS = 200_000;

export class EndlessLoop extends Error {}

/**
 * A value that is set by hand can make a loop endless, as a `next` that points back does. This counts the reads of a
 * world's components, and throws when there are too many. It makes a tick much slower, so only experiments have one.
 */
export class Watchdog {
  private reads = 0;

  constructor(world: World) {
    // Two components can share an array, and must go on sharing it.
    const watched = new Map<object, Int32Array | string[]>();
    for (const store of Object.values(storesOf(world))) {
      for (const [field, column] of Object.entries(store)) {
        store[field] = watched.get(column) ?? this.watch(column);
        watched.set(column, store[field]);
      }
    }
  }

  reset(): void {
    this.reads = 0;
  }

  private watch<Column extends object>(column: Column): Column {
    return new Proxy(column, {
      get: (target, key) => {
        if (++this.reads > MOST_READS) throw new EndlessLoop();
        return Reflect.get(target, key);
      },
      set: (target, key, value) => Reflect.set(target, key, value),
    });
  }
}

/** The player's columns from one to another, both included. A list of spans runs left to right, and no two touch. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

/** The columns that a plane rules out, and the slices of time in which it does. */
export interface Closure extends Span {
  readonly firstSlice: number;
  readonly lastSlice: number;
}

/** Finds the columns from which some way leads past a set of planes, by working backwards from when all are gone. */
export class Ways {
  private readonly closures: readonly Closure[];
  /** The first slice from which the sky stays clear. */
  private readonly clearSlice: number;

  /** The player keeps to columns 0 to `lastColumn`, and can cross `stride` of them in a slice. */
  constructor(
    closures: readonly Closure[],
    private readonly lastColumn: number,
    private readonly stride: number,
  ) {
    this.closures = closures.filter(({ left, right }) => left <= right).sort((a, b) => a.left - b.left);
    this.clearSlice = closures.reduce((latest, { lastSlice }) => Math.max(latest, lastSlice + 1), 0);
  }

  with(added: readonly Closure[]): Ways {
    return new Ways([...this.closures, ...added], this.lastColumn, this.stride);
  }

  /** The safe columns at the start of a slice. Slices in which nothing changes are crossed in one step. */
  safeAt(slice: number): Span[] {
    let safe = [{ left: 0, right: this.lastColumn }];
    for (let end = this.clearSlice; end > slice; ) {
      const start = Math.max(slice, this.lastChangeBefore(end));
      safe = spread(safe, this.openIn(start), (end - start) * this.stride);
      end = start;
    }
    return safe;
  }

  /** The same for every slice from 0 until the sky is clear. */
  safeBySlice(): Span[][] {
    const bySlice = [this.safeAt(this.clearSlice)];
    for (let slice = this.clearSlice - 1; slice >= 0; slice--) {
      bySlice.push(spread(bySlice[bySlice.length - 1], this.openIn(slice), this.stride));
    }
    return bySlice.reverse();
  }

  /** The latest slice before this one at whose start a plane closes its columns or opens them again. */
  private lastChangeBefore(slice: number): number {
    let latest = 0;
    for (const { firstSlice, lastSlice } of this.closures) {
      const change = lastSlice + 1 < slice ? lastSlice + 1 : firstSlice;
      if (change < slice && change > latest) latest = change;
    }
    return latest;
  }

  private openIn(slice: number): Span[] {
    const open: Span[] = [];
    let from = 0;
    for (const { left, right, firstSlice, lastSlice } of this.closures) {
      if (slice < firstSlice || slice > lastSlice || left > this.lastColumn) continue;
      if (left > from) open.push({ left: from, right: left - 1 });
      from = Math.max(from, right + 1);
    }
    if (from <= this.lastColumn) open.push({ left: from, right: this.lastColumn });
    return open;
  }
}

export function areSame(a: readonly Span[], b: readonly Span[]): boolean {
  return (
    a.length === b.length && a.every(({ left, right }, index) => left === b[index].left && right === b[index].right)
  );
}

/** The open columns from which a safe one can be reached in so many steps, without crossing a closed one. */
function spread(safe: readonly Span[], open: readonly Span[], steps: number): Span[] {
  const wider: { left: number; right: number }[] = [];
  for (const room of open) {
    for (const span of safe) {
      if (span.right < room.left || span.left > room.right) continue;
      const left = Math.max(room.left, span.left - steps);
      const right = Math.min(room.right, span.right + steps);
      const previous = wider.at(-1);
      if (previous && left <= previous.right + 1) previous.right = right;
      else wider.push({ left, right });
    }
  }
  return wider;
}

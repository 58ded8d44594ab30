/**
 * The arrays behind one world's components, each indexed by entity id. All the numbers lie in one
 * block of memory, so copying a world is little more than copying that block.
 */
export class Columns {
  readonly numbers: Int32Array;
  readonly texts: string[][] = [];
  private used = 0;

  constructor(
    readonly capacity: number,
    numberColumns: number,
  ) {
    this.numbers = new Int32Array(capacity * numberColumns);
  }

  /** How many columns of numbers `define` asks for. */
  static count(define: (columns: Columns) => unknown): number {
    const probe = new Columns(0, 0);
    define(probe);
    return probe.used;
  }

  number(): Int32Array {
    const start = this.capacity * this.used++;
    return this.numbers.subarray(start, start + this.capacity);
  }

  text(): string[] {
    const column = new Array<string>(this.capacity).fill('');
    this.texts.push(column);
    return column;
  }

  clear(entity: number): void {
    for (let index = entity; index < this.numbers.length; index += this.capacity) this.numbers[index] = 0;
    for (const column of this.texts) column[entity] = '';
  }
}

/**
 * What a field's numbers mean, so that the inspector can show them as a person would say them. Columns and rows are in
 * fixed point, `tick` is a moment and `ticks` a length of time. A spawner's `wait` and `pace` are times or distances.
 */
export type Unit =
  | 'count'
  | 'columns'
  | 'rows'
  | 'columns/tick'
  | 'rows/tick'
  | 'rows/tick/tick'
  | 'tick'
  | 'ticks'
  | 'entity'
  | 'wait'
  | 'pace';

/**
 * The arrays behind one world's components, each indexed by entity id. All the numbers lie in one
 * block of memory, so copying a world is little more than copying that block.
 */
export class Columns {
  readonly numbers: Int32Array;
  readonly texts: string[][] = [];
  /** The unit of each array of numbers. */
  readonly units = new Map<Int32Array, Unit>();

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
    return probe.units.size;
  }

  readonly number = (unit: Unit = 'count'): Int32Array => {
    const start = this.capacity * this.units.size;
    const column = this.numbers.subarray(start, start + this.capacity);
    this.units.set(column, unit);
    return column;
  };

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

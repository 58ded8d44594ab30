// A table of small whole numbers as bits, a column at a time. Each column starts with its least value and with how
// many bits its values need above that, so a column that never changes costs nothing and no limit is built in.

const COUNT_BITS = { rows: 16, columns: 8 };
const LEAST_BITS = 10;
const LEAST_OFFSET = 2 ** (LEAST_BITS - 1);
const WIDTH_BITS = 4;

/** Values run from -512 to 511. A short row is filled with zeros. */
export function packTable(rows: readonly (readonly number[])[]): Uint8Array {
  const columnCount = Math.max(...rows.map(({ length }) => length));
  let bits = bitsOf(rows.length, COUNT_BITS.rows) + bitsOf(columnCount, COUNT_BITS.columns);
  for (let column = 0; column < columnCount; column++) {
    const values = rows.map((row) => row[column] ?? 0);
    const least = Math.min(...values);
    const width = 32 - Math.clz32(Math.max(...values) - least);
    bits += bitsOf(least + LEAST_OFFSET, LEAST_BITS) + bitsOf(width, WIDTH_BITS);
    if (width > 0) bits += values.map((value) => bitsOf(value - least, width)).join('');
  }
  return Uint8Array.from(bits.match(/.{1,8}/g) ?? [], (byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

/** The size that packed bytes claim, to check before they are unpacked. */
export function tableSize(bytes: Uint8Array): { rows: number; columns: number } {
  const reader = new BitReader(bytes);
  return { rows: reader.read(COUNT_BITS.rows), columns: reader.read(COUNT_BITS.columns) };
}

/** Null if the bytes end too soon or too late. */
export function unpackTable(bytes: Uint8Array): number[][] | null {
  const reader = new BitReader(bytes);
  const rows = Array.from({ length: reader.read(COUNT_BITS.rows) }, (): number[] => []);
  for (let left = reader.read(COUNT_BITS.columns); left > 0; left--) {
    const least = reader.read(LEAST_BITS) - LEAST_OFFSET;
    const width = reader.read(WIDTH_BITS);
    for (const row of rows) row.push(least + reader.read(width));
  }
  return reader.isInLastByte ? rows : null;
}

function bitsOf(value: number, width: number): string {
  return value.toString(2).padStart(width, '0');
}

class BitReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isInLastByte(): boolean {
    return Math.ceil(this.at / 8) === this.bytes.length;
  }

  /** Past the end it reads zeros. */
  read(width: number): number {
    let value = 0;
    for (const end = this.at + width; this.at < end; this.at++) {
      value = value * 2 + (((this.bytes[this.at >> 3] ?? 0) >> (7 - (this.at & 7))) & 1);
    }
    return value;
  }
}

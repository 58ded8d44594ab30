import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areSame, type Closure, type Span, Ways } from '../../../src/games/sky-fight/ways';

const LAST_COLUMN = 40;
const LAST_SLICE = 24;
const COLUMNS = Array.from({ length: LAST_COLUMN + 1 }, (_, column) => column);

const between = (min: number, max: number) => fc.integer({ min, max });
/** Some are empty, and some reach past the last column. */
const closure = fc
  .tuple(between(0, LAST_COLUMN + 3), between(-2, 16), between(0, 16), between(0, 8))
  .map(([left, more, firstSlice, slices]): Closure => {
    return { left, right: left + more, firstSlice, lastSlice: firstSlice + slices };
  });

/** The same search, a column and a step at a time. */
function modelAt(closures: readonly Closure[], stride: number, slice: number): boolean[] {
  if (slice > LAST_SLICE) return COLUMNS.map(() => true);
  const closing = closures.filter(({ firstSlice, lastSlice }) => firstSlice <= slice && slice <= lastSlice);
  const isOpen = (column: number): boolean => closing.every(({ left, right }) => column < left || column > right);
  let safe = modelAt(closures, stride, slice + 1).map((isSafe, column) => isSafe && isOpen(column));
  for (let step = 0; step < stride; step++) {
    safe = safe.map((isSafe, column, all) => isOpen(column) && (isSafe || !!all[column - 1] || !!all[column + 1]));
  }
  return safe;
}

function spansOf(safe: readonly boolean[]): Span[] {
  const runs = safe.map(Number).join('').matchAll(/1+/g);
  return Array.from(runs, ({ index, 0: { length } }) => ({ left: index, right: index + length - 1 }));
}

test('the safe columns are those that a search of every column and step finds', () => {
  const closures = fc.array(closure, { maxLength: 6 });
  fc.assert(
    fc.property(closures, closures, between(0, 5), between(0, LAST_SLICE + 2), (first, added, stride, slice) => {
      const before = new Ways(first, LAST_COLUMN, stride);
      const after = before.with(added);
      const [old, expected] = [first, [...first, ...added]].map((each) => spansOf(modelAt(each, stride, slice)));
      expect(after.safeAt(slice)).toEqual(expected);
      expect(after.safeBySlice().at(slice) ?? [{ left: 0, right: LAST_COLUMN }]).toEqual(expected);
      expect(areSame(before.safeAt(slice), expected)).toBe(JSON.stringify(old) === JSON.stringify(expected));
    }),
    { numRuns: 1000 },
  );
});

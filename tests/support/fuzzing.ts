import fc from 'fast-check';
import { expect } from 'vitest';
import { Refusal } from '../../src/core/refusal';

/** The sample, with a few stretches cut out or replaced by `piece`s. */
export function mutated(sample, piece) {
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(4), put: fc.array(piece, { maxLength: 3 }) });
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
    const items = [...sample];
    for (const { at, cut, put } of edits) items.splice(at % (items.length + 1), cut, ...put);
    return items;
  });
}

/** What `read` returns, or null if it refuses in one short line. Any other exception fails the test. */
export function resultOrRefusal(read) {
  try {
    return read();
  } catch (error) {
    return expectRefusal(error);
  }
}

/** For a `catch`: null for a refusal in one short line, and any other exception goes on. */
export function expectRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  expect(error.message).toMatch(/^.{10,300}$/);
  return null;
}

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COURSE_ENVELOPE } from '../../../src/games/flappy-block/courses/course-code';
import { CHALLENGE_ENVELOPE } from '../../../src/records/challenge/code';
import { chatProof } from '../../../src/runs/codes/code-link';
import { findCode } from '../../../src/runs/codes/find-code';
import { REPLAY_ENVELOPE } from '../../../src/runs/codes/replay-envelope';

const PAGE = 'https://someone.example/arcade/';
const BODY = Uint8Array.of(1, 2, 3);
const anyEnvelope = fc.constantFrom(REPLAY_ENVELOPE, CHALLENGE_ENVELOPE, COURSE_ENVELOPE);
const anyBody = fc.uint8Array({ maxLength: 1500, size: 'max' });
const anyCode = fc.string({ unit: fc.constantFrom(...'a_0'), maxLength: 900, size: 'max' });

describe('a link', () => {
  test('has no underscore, and no long stretch without a - or a +', () => {
    fc.assert(fc.property(anyCode, (code) => void expect(chatProof(code)).not.toMatch(/_|[^+-]{201}/)));
  });

  test('gives its code back the way the releases read it: escapes undone, and other signs skipped', () => {
    const readBack = (written) => decodeURIComponent(written).replace(/[^\w-]/g, '');
    fc.assert(fc.property(anyCode, (code) => readBack(chatProof(code)) === code));
  });

  test('is written the same from a code that has been in a link already', () => {
    const property = fc.property(anyCode, (code) => {
      const written = chatProof(code);
      expect([written, encodeURIComponent(written)].map(chatProof)).toEqual([written, written]);
    });
    fc.assert(property);
  });

  test('opens with any text stuck to its end', () => {
    const anyEnding = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[\da-f_-]+$/));
    const property = fc.property(anyEnvelope, anyBody, anyEnding, (envelope, body, ending) => {
      expect(envelope.open(envelope.link(PAGE, envelope.seal(body)) + ending)).toEqual(body);
    });
    fc.assert(property);
  });
});

describe.each(['STAFF C1-hard', 'FFC1-hard', 'FFR9-', '#challenge=FFC9-', '#replay=FFR1-x'])('after "%s"', (name) => {
  test.each([
    ['replay', REPLAY_ENVELOPE],
    ['challenge', CHALLENGE_ENVELOPE],
    ['course', COURSE_ENVELOPE],
  ])('a %s is found, and is called cut when it is', (word, envelope) => {
    const code = envelope.seal(BODY);
    const message = `${name}\n${envelope.link(PAGE, code)}`;
    expect(findCode(message)).toMatchObject({ word, code });
    expect(envelope.open(message)).toEqual(BODY);
    expect(() => envelope.open(message.slice(0, -3))).toThrow('cut off');
    for (const text of [message, message.slice(0, -3)])
      expect(CHALLENGE_ENVELOPE.isIn(text)).toBe(word === 'challenge');
  });
});

test('words that only spell a prefix hold no code, and hide none', () => {
  const code = REPLAY_ENVELOPE.seal(BODY);
  expect(findCode('STAFF C1-hard\ngap\n16')).toBeNull();
  expect(findCode(`STAFF C1-hard, STAFF R1-easy: ${code}`)).toMatchObject({ letters: 'FFR', code });
});

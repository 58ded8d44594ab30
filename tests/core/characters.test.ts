import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutToFit } from '../../src/core/characters';
import { quoted } from '../../src/core/refusal';
import { COURSE_LIMITS, tidyName } from '../../src/games/flappy-block/courses/course';

const anyCharacters = fc.array(fc.constantFrom('a', '李', '🐕', '🇯🇵', '👍🏽', '👩‍👩‍👧', 'e\u0301'), {
  maxLength: 60,
  size: 'max',
});

test.each([
  ['any text', 7, (text) => cutToFit(text, (start) => start.length <= 7)],
  ["a course's name", COURSE_LIMITS.nameLength, tidyName],
  ['text in a message', 40, (text) => quoted(text).replace(/[".]/g, '')],
])('%s is cut after the last whole character that fits', (_, limit, cut) => {
  const property = fc.property(anyCharacters, (characters) => {
    const starts = characters.map((_, index) => characters.slice(0, index + 1).join(''));
    expect(cut(characters.join(''))).toBe(starts.findLast((start) => start.length <= limit) ?? '');
  });
  fc.assert(property);
});

test("quoted text can't turn the rest of its message round", () => {
  expect(quoted('a\u202Eb')).toBe('"ab"');
});

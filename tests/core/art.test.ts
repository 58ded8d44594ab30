import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { artOf, cellIndex, parseArt, withGlyph } from '../../src/core/art';
import { Refusal } from '../../src/core/refusal';

const read = (source: string) => parseArt('plane.txt', source, 'P', { columns: 5, rows: 3 });

describe('art', () => {
  it('pads its rows to a rectangle', () => {
    expect(artOf([' P', 'PPP'])).toEqual({ text: ' P \nPPP', width: 3, height: 2 });
  });

  it('changes one cell by column and row', () => {
    const { text, width } = artOf(['ab', 'cd']);
    expect(withGlyph(text, cellIndex(width, 0, 1), '*')).toBe('ab\n*d');
  });
});

describe('an art file', () => {
  it.each([
    ['a last line feed', ' P\nPPP\n'],
    ['Windows line ends', ' P\r\nPPP\r\n'],
    ['old Mac line ends', ' P\rPPP'],
    ['a byte-order mark', '\uFEFF P\nPPP'],
    ['a blank margin', '\n\n      P  \n     PPP\t\n \n'],
  ])('reads the same with %s', (_, source) => {
    expect(read(source)).toEqual(artOf([' P', 'PPP']));
  });

  it('keeps a blank row inside the shape, up to the largest size', () => {
    expect(read('PPPPP\n\nP')).toEqual(artOf(['PPPPP', '', 'P']));
  });

  it.each([
    ['nothing in it', ' \n', 'plane.txt, line 1: the file is empty'],
    ['a stray letter', '\n P\nPxP', 'plane.txt, line 3: found "x"'],
    ['a tab', 'P\n\tP', 'plane.txt, line 2: found a tab'],
    ['an emoji', 'P🛩', 'plane.txt, line 1: found "🛩"'],
    ['a row too long', 'P\nPPPPPP', 'plane.txt, line 2: the shape is larger than 5 by 3'],
    ['too many rows', '\nP\nP\nP\nP', 'plane.txt, line 5: the shape is larger than 5 by 3'],
    ['a great many rows', 'P\n'.repeat(200_000), 'plane.txt, line 4: the shape is larger than 5 by 3'],
  ])('with %s is refused by file and line', (_, source, message) => {
    expect(() => read(source)).toThrow(Refusal);
    expect(() => read(source)).toThrow(message);
  });

  it('gives a rectangle or a refusal, whatever is in it', () => {
    const source = fc.string({ unit: fc.constantFrom('P', 'P', ' ', ' ', '\n', '\r', '\t', '\u00a0', '\0') });
    fc.assert(
      fc.property(source, (text) => {
        try {
          const art = read(text);
          return art.text.includes('P') && art.text.length === (art.width + 1) * art.height - 1;
        } catch (error) {
          return error instanceof Refusal && /^plane\.txt, line \d+: [^\n]+$/.test(error.message);
        }
      }),
      { numRuns: 500 },
    );
  });
});

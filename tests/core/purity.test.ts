import { describe, expect, it } from 'vitest';

const SOURCES = Object.entries(
  import.meta.glob<string>('../../src/**/*.{ts,tsx,js}', { query: '?raw', import: 'default', eager: true }),
).map(([path, text]) => ({ path: path.replace('../../', ''), lines: text.split('\n') }));

const ANYWHERE = ['theme', 'records', 'pilot', 'runs', 'games', 'courses', 'systems', 'components', 'core'];
const COMMENT = /^\s*(\/\/|\/?\*)/;

function linesLike(pattern: RegExp, folder: string): string[] {
  const files = SOURCES.filter(({ path }) => path.startsWith(folder));
  expect(files.length, `files in ${folder}`).toBeGreaterThan(0);
  return files.flatMap(({ path, lines }) =>
    lines.flatMap((line, index) => (pattern.test(line) && !COMMENT.test(line) ? [`${path}:${index + 1}`] : [])),
  );
}

describe('the folders that run anywhere', () => {
  it.each([
    ['clock', /\bDate\.now\b|\bnew Date\b(?!\([^)])|\bperformance\.|\bset(Timeout|Interval)\b/, 'new Date()'],
    ['unseeded randomness', /\bMath\.random\b|\bcrypto\./, 'Math.random()'],
    // Engines may round these differently.
    ['trigonometry or the like', /\bMath\.(a?(sin|cos|tan)h?|atan2|exp|log\w*|hypot|cbrt)\b/, 'Math.sin(turn)'],
  ])('use no %s', (_, pattern, offence) => {
    expect(offence).toMatch(pattern);
    expect(ANYWHERE.flatMap((folder) => linesLike(pattern, `src/${folder}/`))).toEqual([]);
  });
});

it('no module has a variable at its top level', () => {
  expect(linesLike(/^(export )?(let|var) /, 'src/')).toEqual([]);
});

import { expect, it } from 'vitest';
import { type Source, sourceOf } from './support/sources';

/** Which of the others each of these folders may import. */
const MAY_IMPORT = { tests: ['harness'], bench: ['harness', 'scripts'], scripts: ['harness'], harness: ['scripts'] };

const TOOLS = Object.entries(
  import.meta.glob<string>('/{tests,bench,scripts,harness}/**/*.{ts,js}', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
).map(([path, text]) => sourceOf(path.slice(1), text));

const folderOf = (path: string) => path.split('/')[0];

function breaches(sources: readonly Source[]) {
  return sources.flatMap(({ path, imports }) =>
    imports
      .filter(({ target }) => folderOf(target) in MAY_IMPORT && folderOf(target) !== folderOf(path))
      .filter(({ target }) => !MAY_IMPORT[folderOf(path)].includes(folderOf(target)))
      .map(({ target }) => `${path} imports ${target}`),
  );
}

it('tests and benchmarks meet only in harness/, and nothing imports either', () => {
  expect(new Set(TOOLS.map(({ path }) => folderOf(path)))).toEqual(new Set(Object.keys(MAY_IMPORT)));
  expect(breaches([sourceOf('bench/rooms.ts', "import { wander } from '../tests/support/play';")])).toHaveLength(1);
  expect(breaches(TOOLS)).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../src/games';
import { type Import, SOURCES, type Source, sourceOf } from './support/sources';

/** From the top down. A folder imports only from the rows below its own. */
const LAYERS = [
  ['app', 'cli'],
  ['games'],
  ['page'],
  ['scenes', 'ui'],
  ['platform'],
  ['theme'],
  ['records'],
  ['pilot'],
  ['runs'],
  ['systems'],
  ['components'],
  ['core'],
];
const IN_THE_BROWSER = /^src\/(main|app\/|page\/(?!catalog\/)|scenes\/|ui\/|platform\/|games\/[^/]+\/(look|page)\/)/;

const folderOf = (path: string) => (path === 'src/main.ts' ? 'app' : path.split('/')[1]);
const rowOf = (path: string) => LAYERS.findIndex((row) => row.includes(folderOf(path)));
const gameOf = (path: string) => /^src\/games\/([^/]+)\//.exec(path)?.[1];
const isManifest = (path: string) => path.endsWith('/manifest.ts');
const runsAnywhere = (path: string) => !IN_THE_BROWSER.test(path) && folderOf(path) !== 'cli';

/** Each rule, with an import that breaks it. */
const IMPORT_RULES: [string, (from: string, to: Import) => boolean, [from: string, to: string]][] = [
  [
    'a folder imports only from those below it',
    (from, { target }) =>
      !target.startsWith('src/') || folderOf(from) === folderOf(target) || rowOf(target) > rowOf(from),
    ['src/ui/card.tsx', '../scenes/stage'],
  ],
  [
    // So the arcade builds with any game's folder and line removed.
    'only the list of games imports a game, and only its manifest',
    (from, { target }) =>
      !gameOf(target) || gameOf(target) === gameOf(from) || (from === 'src/games/index.ts' && isManifest(target)),
    ['src/cli/main.ts', '../games/flappy-block/tables'],
  ],
  [
    'no game imports the list of games',
    (from, { target }) => !gameOf(from) || target !== 'src/games/index.ts',
    ['src/games/sky-fight/ace.ts', '..'],
  ],
  [
    'only scenes imports Phaser',
    (from, { target }) => !/^phaser\b/.test(target) || folderOf(from) === 'scenes',
    ['src/app/app.tsx', 'phaser'],
  ],
  [
    'only cli imports Node',
    (from, { target }) => !target.startsWith('node:') || folderOf(from) === 'cli',
    ['src/runs/run.ts', 'node:fs'],
  ],
  [
    // A manifest names its look and its page, which build/without-looks.ts leaves out of the command.
    'what runs outside the browser uses nothing that needs one',
    (from, { target, isTypeOnly }) =>
      IN_THE_BROWSER.test(from) || !IN_THE_BROWSER.test(target) || isTypeOnly || isManifest(from),
    ['src/cli/main.ts', '../platform/files'],
  ],
];

function cycleIn(sources: readonly Source[]): string[] {
  const targets = new Map(sources.map(({ path, imports }) => [path, imports.map(({ target }) => target)]));
  const cleared = new Set<string>();
  const search = (path: string, trail: string[]): string[] => {
    if (trail.includes(path)) return [...trail.slice(trail.indexOf(path)), path];
    if (cleared.has(path)) return [];
    for (const target of targets.get(path) ?? []) {
      const cycle = search(target, [...trail, path]);
      if (cycle.length > 0) return cycle;
    }
    cleared.add(path);
    return [];
  };
  return sources.map(({ path }) => search(path, [])).find((cycle) => cycle.length > 0) ?? [];
}

function linesLike(pattern: RegExp, isChecked: (path: string) => boolean): string[] {
  const files = SOURCES.filter(({ path }) => isChecked(path));
  expect(files.length).toBeGreaterThan(0);
  return files.flatMap(({ path, text }) =>
    text
      .split('\n')
      .flatMap((line, index) => (pattern.test(line) && !/^\s*(\/\/|\/?\*)/.test(line) ? `${path}:${index + 1}` : [])),
  );
}

it('every folder is in the list of layers', () => {
  expect(new Set(SOURCES.map(({ path }) => folderOf(path)))).toEqual(new Set(LAYERS.flat()));
});

it.each(IMPORT_RULES)('%s', (_, isAllowed, [path, specifier]) => {
  const breaches = (sources: readonly Source[]) =>
    sources.flatMap(({ path, imports }) =>
      imports.filter((each) => !isAllowed(path, each)).map(({ target }) => `${path} imports ${target}`),
    );
  expect(breaches([sourceOf(path, `import { thing } from '${specifier}';`)])).toHaveLength(1);
  expect(breaches(SOURCES)).toEqual([]);
});

it('no imports form a cycle, not even those of types', () => {
  const backwards = sourceOf('src/core/units.ts', "import type { Art } from './art';");
  expect(cycleIn([...SOURCES, backwards])).toContain(backwards.path);
  expect(cycleIn(SOURCES)).toEqual([]);
});

it('nothing outside src/games names a game, mode, room or course, except to upgrade a released format', () => {
  const names = GAMES.flatMap(({ id, title, modes }) => [id, title, ...modes.flatMap(({ id }) => `'${id}'`)]);
  const pattern = new RegExp([...names, 'courseId', "'(room|course)s?'", '\\.room\\b'].join('|'));
  expect("mode === 'ace'").toMatch(pattern);
  expect(linesLike(pattern, (path) => folderOf(path) !== 'games' && !/\/(upgrades?|released)\b/.test(path))).toEqual(
    [],
  );
});

describe('code that runs anywhere', () => {
  it.each([
    ['clock', /\bDate\.now\b|\bnew Date\b(?!\([^)])|\bperformance\.|\bset(Timeout|Interval)\b/, 'new Date()'],
    ['unseeded randomness', /\bMath\.random\b|\bcrypto\./, 'Math.random()'],
    // Engines may round these differently.
    ['trigonometry or the like', /\bMath\.(a?(sin|cos|tan)h?|atan2|exp|log\w*|hypot|cbrt)\b/, 'Math.sin(turn)'],
  ])('uses no %s', (_, pattern, offence) => {
    expect(offence).toMatch(pattern);
    expect(linesLike(pattern, runsAnywhere)).toEqual([]);
  });
});

it('no style sheet or build step outside src/games names a game', () => {
  const paths = ['src', 'build']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))))
    .filter((path) => /^build.*\.ts$|^src(?!.games).*\.css$/.test(path));
  expect(paths).toContain(join('src/page/play/play.css'));
  expect(paths.filter((path) => GAMES.some(({ id }) => readFileSync(path, 'utf8').includes(id)))).toEqual([]);
});

it('one file listens to the keyboard, apart from the script that holds presses until the app starts', () => {
  const lines = linesLike(/'key(down|up|press)'|\bonKey(Down|Up|Press)\b/, () => true);
  const files = new Set(lines.map((line) => line.split(':')[0]));
  expect([...files]).toEqual(['src/app/title/before-script.ts', 'src/platform/keyboard.ts']);
});

it('the app finds no element by a CSS class, except on the prerendered menu', () => {
  const pattern = /\b(matches|closest|querySelector(All)?)(<\w+>)?\(['`][^'`]*\.[a-z]|classList\.contains/;
  expect("marked.matches('.main')").toMatch(pattern);
  expect(linesLike(pattern, (path) => !/^src\/main|before-script/.test(path))).toEqual([]);
});

it('no module has a variable at its top level', () => {
  expect(linesLike(/^(export )?(let|var) /, () => true)).toEqual([]);
});

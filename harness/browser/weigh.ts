import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const SIZE_LIMITS = { menu: 40_000, ready: 200_000, challenge: 235_000 };

/** What a file of the build weighs on the wire. */
function wireBytes(path: string) {
  const bytes = readFileSync(path);
  return Math.min(bytes.length, gzipSync(bytes).length);
}

/** Collects the build's files as the page asks for them. */
export function watchRequests(page: Page, site: string) {
  const files = new Set<string>();
  page.on('request', (request) => {
    if (request.url().startsWith(site)) files.add(request.url().slice(site.length).split(/[?#]/)[0] || 'index.html');
  });
  return files;
}

export function totalBytes(files: Iterable<string>, folder = 'dist') {
  return [...files].reduce((sum, file) => sum + wireBytes(`${folder}/${file}`), 0);
}

/** The page and the scripts that it names. The font swaps in later. */
export function menuFiles() {
  const named = readFileSync('dist/index.html', 'utf8').matchAll(/(?:src|href)="\.\/(assets\/[^"]+\.(?:js|css))"/g);
  return ['index.html', ...[...named].map(([, file]) => file)];
}

/** Text that only one game's rules, look and scenery have. It survives minifying, as module names don't. */
const MARKS_OF_GAME = {
  'falling-money': /barrier:|Quota met|FALLING MONEY/,
  'sky-fight': /"enemy-1"|`enemy-1`|RADAR/,
  'flappy-block': /Magic numbers|bailey:|WOOF/,
};

export function chunksOfGame(game: string) {
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  return scripts
    .map((name) => `assets/${name}`)
    .filter((file) => MARKS_OF_GAME[game].test(readFileSync(`dist/${file}`, 'utf8')));
}

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { Player, takeOverFrames } from '../../../harness/browser/player';
import { serveSite } from '../../../harness/browser/site';
import { bundle } from '../../../harness/bundle.js';
import type * as Engine from './engine';

export { expect };

export const GAMES = ['falling-money', 'sky-fight', 'flappy-block'];

/** An asset's name changes with its content, so a test that opens many addresses need fetch each only once. */
function withLastingAssets(serve: RequestListener): RequestListener {
  const serveAsset = sirv('dist', { maxAge: 3600, immutable: true });
  return (request, response) => (request.url.startsWith('/assets/') ? serveAsset : serve)(request, response);
}

export const test = base.extend<{ player: Player; errors: string[] }, { site: string; engine: typeof Engine }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite('dist', withLastingAssets);
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],

  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use, { parallelIndex }) => {
      const file = await bundle('tests/browser/support/engine.ts', `.cache/engine-${parallelIndex}`);
      await use(await import(pathToFileURL(file).href));
    },
    { scope: 'worker' },
  ],

  /** Any exception, console error (a breach of the security policy is one) or request outside the site fails the test. */
  errors: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('request', (request) => {
      if (!/^(data:|blob:|http:\/\/127\.0\.0\.1:\d+\/games\/arcade\/)/.test(request.url())) errors.push(request.url());
    });
    await use(errors);
    expect(errors).toEqual([]);
  },

  player: async ({ context, page, site, errors: _ }, use) => {
    await context.addInitScript(takeOverFrames);
    await use(new Player(page, site));
  },
});

export function freefall(...args: string[]) {
  return execFileSync(process.execPath, ['dist-cli/freefall.js', ...args], { encoding: 'utf8' }).trim();
}

/** The file that an action makes the page save. */
export async function savedBy(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: readFileSync(path, 'utf8') };
}

/** The text that an action makes the page copy. Read from the call, since workers share a clipboard. */
export async function copiedBy(page: Page, action: () => Promise<unknown>) {
  await page.evaluate(() => {
    const { clipboard } = navigator;
    window.copied = new Promise((resolve) => {
      clipboard.writeText = async (text) => resolve(text);
    });
  });
  await action();
  return page.evaluate(() => window.copied as Promise<string>);
}

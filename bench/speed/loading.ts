import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../../src/games/catalog';
import { serveSite } from '../../tests/browser/support/site';
import { menuFiles, SIZE_LIMITS, totalBytes, watchRequests } from '../../tests/browser/support/weigh';
import { kilobytes, type Rig, type Row, withPlayer } from './harness';

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TYPES: Record<string, string> = { js: 'text/javascript', css: 'text/css', html: 'text/html' };

/** Compresses text as any static host does. */
const gzipping =
  (serve: RequestListener): RequestListener =>
  (request, response) => {
    const file = request.url.split('?')[0].slice(1) || 'index.html';
    const type = TYPES[file.split('.').at(-1)];
    if (type)
      response
        .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
        .end(gzipSync(readFileSync(`dist/${file}`)));
    else serve(request, response);
  };

export async function loading({ browser }: Rig): Promise<Row[]> {
  const site = await serveSite('dist', gzipping);
  const rig = { browser, url: site.url };
  const coldLoad = (query: string) =>
    withPlayer(rig, { byHand: false }, async ({ page }) => {
      await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', SLOW_LINE);
      const files = watchRequests(page, site.url);
      await page.goto(site.url + query, { waitUntil: 'commit' });
      const usable = await page.waitForFunction(() => document.querySelector('[data-default]') && performance.now());
      await page.waitForLoadState('networkidle');
      return { seconds: (((await usable.jsonValue()) as number) / 1000).toFixed(1), bytes: totalBytes(files) };
    });

  const menuBytes = totalBytes(menuFiles());
  const menu = `${kilobytes(menuBytes)}, ${(await coldLoad('')).seconds} s`;
  const rows = [{ what: 'Menu usable, cold', measured: menu, target: '40 kB', holds: menuBytes <= SIZE_LIMITS.menu }];
  for (const { id, title } of GAMES) {
    const { seconds, bytes } = await coldLoad(`?game=${id}`);
    rows.push({
      what: `Ready screen, cold: ${title}`,
      measured: `${kilobytes(bytes)}, ${seconds} s`,
      target: '250 kB',
      holds: bytes <= SIZE_LIMITS.ready,
    });
  }

  const opensOffline = await withPlayer(rig, { byHand: false, serviceWorkers: 'allow' }, async (player) => {
    await player.page.goto(site.url);
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    return player.page
      .goto(`${site.url}?game=sky-fight`)
      .then(() => player.button('Start').waitFor())
      .then(
        () => true,
        () => false,
      );
  });
  return [
    ...rows,
    {
      what: 'Second visit, server gone',
      measured: opensOffline ? 'plays' : 'fails',
      target: 'plays',
      holds: opensOffline,
    },
  ];
}

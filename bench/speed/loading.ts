import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { type Rig, withPlayer } from '../../harness/browser/launch';
import { serveSite } from '../../harness/browser/site';
import { menuFiles, SIZE_LIMITS, totalBytes, watchRequests } from '../../harness/browser/weigh';
import { modeOf } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { GAMES } from '../../src/games';
import { busyScene, challengeOf } from './busy-scenes';
import { firstReleaseBuild } from './first-release';
import { kilobytes, type Row } from './row';

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TYPES: Record<string, string> = { js: 'text/javascript', css: 'text/css', html: 'text/html' };

/** Compresses text as any static host does. */
const gzipping =
  (folder: string) =>
  (serve: RequestListener): RequestListener =>
  (request, response) => {
    const file = request.url.split('?')[0].slice(1) || 'index.html';
    const type = TYPES[file.split('.').at(-1)];
    if (type)
      response
        .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
        .end(gzipSync(readFileSync(`${folder}/${file}`)));
    else serve(request, response);
  };

/** Opens an address with empty caches on a slow line, and does a task as soon as the page has begun to arrive. */
function coldLoad<Answer>(rig: Rig, address: string, task: (page: Page, files: Set<string>) => Promise<Answer>) {
  return withPlayer(rig, { byHand: false }, async ({ page }) => {
    await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', SLOW_LINE);
    const files = watchRequests(page, rig.url);
    await page.goto(rig.url + address, { waitUntil: 'commit' });
    return task(page, files);
  });
}

/** The menu is the first text that either build paints. */
function menuReadableMs(rig: Rig): Promise<number> {
  const paintedAt = () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
  return coldLoad(rig, '', async (page) => (await page.waitForFunction(paintedAt, null, { polling: 100 })).jsonValue());
}

function readyRow(rig: Rig, what: string, address: string, limit: number): Promise<Row> {
  return coldLoad(rig, address, async (page, files) => {
    const shown = await page.waitForFunction(
      () => document.querySelector('.ready [data-default]') && performance.now(),
    );
    const seconds = ((await shown.jsonValue()) as number) / 1000;
    await page.waitForLoadState('networkidle');
    const bytes = totalBytes(files);
    const measured = `${kilobytes(bytes)} in ${files.size} files, ${seconds.toFixed(1)} s`;
    return { what, measured, target: `${limit / 1000} kB`, holds: bytes <= limit };
  });
}

export async function loading({ browser }: Rig): Promise<Row[]> {
  const [site, firstSite] = await Promise.all(
    ['dist', firstReleaseBuild()].map((folder) => serveSite(folder, gzipping(folder))),
  );
  const rig = { browser, url: site.url };
  const [times, firstTimes]: number[][] = [[], []];
  for (let trial = 0; trial < 5; trial++) {
    times.push(await menuReadableMs(rig));
    firstTimes.push(await menuReadableMs({ browser, url: firstSite.url }));
  }
  firstSite.close();
  const [ms, firstMs] = [times, firstTimes].map((each) => Math.round(percentile(each, 50)));
  const menuBytes = totalBytes(menuFiles());
  const rows: Row[] = [
    {
      what: 'The menu readable, cold',
      measured: `${ms} ms on ${kilobytes(totalBytes(['index.html']))}; first release ${firstMs} ms`,
      target: 'two thirds',
      holds: ms <= (firstMs * 2) / 3,
    },
    {
      what: 'The menu with its script',
      measured: kilobytes(menuBytes),
      target: `${SIZE_LIMITS.menu / 1000} kB`,
      holds: menuBytes <= SIZE_LIMITS.menu,
    },
  ];
  for (const { id, title } of GAMES) {
    rows.push(await readyRow(rig, `A ready screen, cold: ${title}`, `?game=${id}`, SIZE_LIMITS.ready));
  }
  const { recording } = busyScene(modeOf({ game: 'flappy-block', mode: 'classic' }));
  rows.push(await readyRow(rig, 'A challenge, cold', `#challenge=${challengeOf(recording)}`, SIZE_LIMITS.challenge));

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

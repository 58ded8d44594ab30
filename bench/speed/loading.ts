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
import { type BenchRig, type Build, inTurn } from './bench-rig';
import { busyScene, challengeOf } from './busy-scenes';
import { kilobytes, type Row, sideBySide } from './row';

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

/** The menu is the first text that the page paints. */
function menuReadableMs(rig: Rig): Promise<number> {
  const paintedAt = () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
  return coldLoad(rig, '', async (page) => (await page.waitForFunction(paintedAt, null, { polling: 100 })).jsonValue());
}

function loadReadyScreen(build: Build, address: string) {
  return coldLoad(build, address, async (page, files) => {
    const shown = await page.waitForFunction(
      () => document.querySelector('.ready [data-default]') && performance.now(),
    );
    const seconds = ((await shown.jsonValue()) as number) / 1000;
    await page.waitForLoadState('networkidle');
    return { bytes: totalBytes(files, build.folder), files: files.size, seconds };
  });
}

async function readyRow(builds: readonly Build[], what: string, address: string, limit: number): Promise<Row> {
  const loads = await inTurn(builds, (build) => loadReadyScreen(build, address));
  return {
    what,
    ...sideBySide(
      loads,
      ({ bytes, files, seconds }) => `${kilobytes(bytes)} in ${files} files, ${seconds.toFixed(1)} s`,
    ),
    target: `${limit / 1000} kB`,
    holds: loads[0].bytes <= limit,
  };
}

export async function loading(plain: BenchRig): Promise<Row[]> {
  const sites = await Promise.all(plain.builds.map(({ folder }) => serveSite(folder, gzipping(folder))));
  const builds = plain.builds.map((build, index) => ({ ...build, url: sites[index].url }));
  const [[site], [rig]] = [sites, builds];
  const trials: number[][] = [];
  while (trials.length < 5) trials.push(await inTurn(builds, menuReadableMs));
  const menuFigures = builds.map(({ folder }, index) => {
    const times = trials.map((trial) => trial[index]);
    return `${percentile(times, 50).toFixed(0)} ms on ${kilobytes(totalBytes(['index.html'], folder))}`;
  });
  const menuBytes = totalBytes(menuFiles());
  const rows: Row[] = [
    { what: 'The menu readable, cold', ...sideBySide(menuFigures, String) },
    {
      what: 'The menu with its script',
      measured: kilobytes(menuBytes),
      target: `${SIZE_LIMITS.menu / 1000} kB`,
      holds: menuBytes <= SIZE_LIMITS.menu,
    },
  ];
  for (const { id, title } of GAMES) {
    rows.push(await readyRow(builds, `A ready screen, cold: ${title}`, `?game=${id}`, SIZE_LIMITS.ready));
  }
  // An older build may not read today's challenges.
  const { recording } = busyScene(modeOf({ game: 'flappy-block', mode: 'classic' }));
  rows.push(await readyRow([rig], 'A challenge, cold', `#challenge=${challengeOf(recording)}`, SIZE_LIMITS.challenge));

  const opensOffline = await withPlayer(rig, { byHand: false, serviceWorkers: 'allow' }, async (player) => {
    await player.page.goto(site.url);
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const each of sites) each.close();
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

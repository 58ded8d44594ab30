import { readFileSync } from 'node:fs';
import { Player } from '../../harness/browser/player';
import { serveSite } from '../../harness/browser/site';
import { expect, GAMES, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

const NEWER_LINK = '#replay=FFR99-abcdefgh';

/** The copy fetches some 200 files, one at a time. */
const isKeptOffline = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), { timeout: 60_000 }).toBe(true);

test('after one visit, every game and screen works with the server gone', async ({ player: { page } }) => {
  const site = await serveSite();
  const player = new Player(page, site.url);
  await player.open();
  await isKeptOffline(page);
  site.close();

  for (const query of [...GAMES.map((game) => `game=${game}&seed=daily`), 'game=flappy-block&mode=escape'])
    await player.open(query);
  await player.press('Space');
  await player.finish();
  await player.clip();
  await player.click('Close');
  await player.press('KeyW');
  await player.settle('replay');
  await player.press('KeyQ');
  await player.click('More');
  await expect(await player.ranking()).toHaveCount(1);
  await player.click(/^Actions/, 'Watch');
  await player.settle('replay');
  await player.reload('replay');
  await player.open('game=flappy-block&edit', { phase: 'editing' });
  await player.click('Nothing');
  await expect(page.getByText('The computer can finish it.')).toBeVisible();
  await player.open('panel=settings');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test('it can be installed, and its policy allows nothing from elsewhere', async ({ player, page }) => {
  await player.open();
  await isKeptOffline(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({
    display: 'standalone',
    start_url: './',
    icons: [{ sizes: '192x192' }, { sizes: '512x512' }],
  });
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|http|\*/);
});

/** Opens a site, with its offline copy in place, on which a second build can be published. */
async function openBeforeUpdate(page, query = '') {
  const newBuild = {
    '/index.html': ['text/html', readFileSync('dist/index.html', 'utf8').replace('<title>', '<title>New ')],
    '/sw.js': ['text/javascript', readFileSync('dist/sw.js', 'utf8').replace(/(index\.html",revision:")\w+/, '$1new')],
  };
  let isPublished = false;
  const site = await serveSite('dist', (serve) => (request, response) => {
    const file = isPublished && newBuild[request.url.split('?')[0]];
    if (file) response.writeHead(200, { 'content-type': file[0], 'cache-control': 'no-cache' }).end(file[1]);
    else serve(request, response);
  });
  const player = new Player(page, site.url);
  await player.open(query);
  await isKeptOffline(page);
  return { site, player, publish: () => (isPublished = true) };
}

const checkForUpdate = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
const waitingBuild = (page) => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);

/** The title and address of each page that the tab loads from now on. */
async function watchLoads(page) {
  const loads = [];
  await page.exposeFunction('noteLoad', (load) => loads.push(load));
  await page.addInitScript(() => {
    const { href } = location;
    addEventListener('DOMContentLoaded', () => window.noteLoad(`${document.title} ${href}`));
  });
  return loads;
}

test('a new build waits out a run in any tab, runs within two reloads, and keeps the scores', async ({
  player: { page },
}) => {
  const { site, player, publish } = await openBeforeUpdate(page, 'game=flappy-block');
  await player.press('Space');
  await player.frames(5);

  publish();
  await checkForUpdate(page);
  await expect.poll(() => waitingBuild(page)).toBe('installed');
  const other = new Player(await page.context().newPage(), site.url);
  await other.page.goto(site.url + NEWER_LINK);
  await expect(other.page.getByRole('alert')).toContainText('waiting for a game in another tab');
  expect(other.page.url()).toBe(site.url + NEWER_LINK);
  expect(await waitingBuild(page)).toBe('installed');
  await other.page.close();
  expect((await player.frames(5)).phase).toBe('playing');
  await player.finish();
  await expect(page).toHaveTitle('Freefall Arcade');

  await page.reload({ waitUntil: 'commit' });
  await expect(page).toHaveTitle('New Freefall Arcade');
  await player.settle('ready');
  await expect(await player.ranking()).toHaveCount(1);
  site.close();
});

test('a new build waits for an import', async ({ player: { page } }) => {
  const { site, player, publish } = await openBeforeUpdate(page);
  // Another connection keeps the database busy, so the import can't finish until it is let go.
  await page.evaluate(async () => {
    localStorage.setItem('freefall-arcade:settings:1:keys', '{"left":["KeyH"]}');
    const opening = indexedDB.open('freefall-arcade');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction(opening.result.objectStoreNames, 'readwrite').objectStore('runs');
    const keepBusy = () => window.isLetGo || store.count().addEventListener('success', keepBusy);
    keepBusy();
  });
  await player.dropFile('backup.json', readFileSync('tests/fixtures/backup.json', 'utf8'));
  await expect(page.getByRole('progressbar')).toBeAttached();
  publish();
  await checkForUpdate(page);
  await expect.poll(() => waitingBuild(page)).toBe('installed');
  await expect(page).toHaveTitle('Freefall Arcade');
  await page.evaluate(() => (window.isLetGo = true));
  // And for what the import has to say to be read.
  await expect(page.getByRole('alert')).toContainText('Imported');
  await player.click('OK');
  await expect(page).toHaveTitle('New Freefall Arcade');
  await player.open('panel=data');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('犬 =1');
  site.close();
});

test('an offline copy that is given a newer link updates and loads it again, or says why it can’t', async ({
  player: { page },
}) => {
  const { site, publish } = await openBeforeUpdate(page);
  const loads = await watchLoads(page);
  publish();
  await page.goto(site.url + NEWER_LINK, { waitUntil: 'commit' });
  await expect(page).toHaveTitle('New Freefall Arcade');
  // The second build knows no more than the first, so it refuses the link for good.
  await expect(page.getByRole('alert')).toContainText('newer Freefall Arcade');
  expect(loads).toEqual([`Freefall Arcade ${site.url}${NEWER_LINK}`, `New Freefall Arcade ${site.url}${NEWER_LINK}`]);

  site.close();
  await page.goto(`${site.url}?game=newer`);
  await expect(page.getByRole('alert')).toContainText("reload when there's a connection");
  expect(page.url()).toBe(`${site.url}?game=newer`);
});

test('a link that the first release’s copy dropped from the address is opened after the update', async ({
  player: { page },
}) => {
  const { site, player, publish } = await openBeforeUpdate(page);
  await player.open('game=sky-fight&seed=9');
  // As that release does with a link that it can't read.
  await page.evaluate(() => history.replaceState(null, '', location.pathname));
  publish();
  await checkForUpdate(page);
  await expect(page).toHaveTitle('New Freefall Arcade');
  await player.settle('ready');
  expect(await player.inspect()).toMatchObject({ game: 'sky-fight', seed: 9 });
  site.close();
});

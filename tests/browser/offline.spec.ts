import { readFileSync } from 'node:fs';
import { Player } from './support/player';
import { serveSite } from './support/site';
import { expect, GAMES, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

const isKeptOffline = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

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
  await player.press('KeyW');
  await player.settle('replay');
  await player.press('KeyQ');
  await player.click('More');
  await expect(await player.ranking()).toHaveCount(1);
  await player.click('Watch, rank 1');
  await player.reload('replay');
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

test('a new build waits out a run in any tab, runs within two reloads, and keeps the scores', async ({
  player: { page },
}) => {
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
  await player.open('game=flappy-block');
  await isKeptOffline(page);
  await player.press('Space');
  await player.frames(5);

  isPublished = true;
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  const other = new Player(await page.context().newPage(), site.url);
  await other.open();
  await other.page.waitForLoadState('networkidle');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe('installed');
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

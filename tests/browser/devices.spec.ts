// Frames, plain HTTP, odd keyboards and pads, and other people's scripts.
import { Player, takeOverFrames } from '../../harness/browser/player';
import { serveSite } from '../../harness/browser/site';
import { expect, test } from './support/test';

const GAME = 'game=flappy-block&seed=2&debug';

/** Opens a game in a frame of a tall page from another origin, and clicks into it. */
async function openInFrame({ page, url }: Player, query = GAME) {
  const html = `<link rel="icon" href="data:,"><body style="height:5000px"><iframe src="${url}?${query}" width="1100" height="600"></iframe>`;
  const host = await serveSite(
    'dist',
    () => (_, response) => response.setHeader('content-type', 'text/html').end(html),
  );
  await page.goto(host.url);
  host.close();
  const framed = new Player(Object.assign(page.frames()[1], { keyboard: page.keyboard }), url);
  await framed.settle('ready');
  await page.mouse.click(20, 20);
  return framed;
}

/** Ends a run, presses C, and expects its link in what the browser then copies. */
async function expectLinkCopied(player: Player) {
  await player.page.evaluate(() =>
    addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text'))),
  );
  await player.press('Space');
  await player.finish();
  await player.press('KeyC');
  await expect(player.page.getByText('Link copied')).toBeVisible();
  expect(await player.page.evaluate(() => window.copied)).toContain(`${player.url}#replay=FFR`);
  await expect(player.button('Retry')).toBeFocused();
}

test('in a frame of another site, a link is copied, and no key scrolls the host', async ({ player, page, errors }) => {
  await page.addInitScript(() => localStorage.setItem('freefall-arcade:settings:1:keys', '{"action":["PageDown"]}'));
  const framed = await openInFrame(player);
  await expectLinkCopied(framed);
  await page.frames()[1].evaluate(() => {
    window.leftToBrowser = [];
    addEventListener('keydown', (event) => event.defaultPrevented || window.leftToBrowser.push(event.code));
  });
  await framed.press('End', 'PageUp', 'Home', 'ArrowDown', 'PageDown', 'KeyB');
  expect(await page.frames()[1].evaluate(() => window.leftToBrowser)).toEqual(['KeyB']);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  // Chromium logs that it refused the Clipboard API, before the older way succeeds.
  errors.splice(0, errors.length, ...errors.filter((error) => !/Clipboard API/.test(error)));
});

test('over plain HTTP, a link is copied', async ({ page, site }) => {
  const url = 'http://arcade.test/';
  await page.addInitScript(takeOverFrames);
  await page.route(`${url}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(url, site) }) }),
  );
  const player = new Player(page, url);
  await player.open(GAME);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectLinkCopied(player);
  // The result may still be fetching its coach.
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('in a frame on AZERTY, the key marked A teaches the layout instead of quitting', async ({ player, page }) => {
  const framed = await openInFrame(player, 'game=sky-fight&seed=2&debug');
  const session = await page.context().newCDPSession(page);
  const pressKeyMarkedA = async () => {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, code: 'KeyQ', key: 'a' });
  };
  const help = framed.page.locator('.keys');
  await expect(help).toContainText(/A.? left/);
  await pressKeyMarkedA();
  await expect(help).toContainText(/Q.? left/);
  expect((await framed.frames(1)).phase).toBe('ready');
  await expect(framed.button('Menu').locator('kbd')).toHaveText('A');
  await pressKeyMarkedA();
  await framed.settle('menu');
});

test('leaving full screen pauses, and so does turning the phone', async ({ player, page }) => {
  await player.open('game=sky-fight&seed=2');
  await player.press('KeyF');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await player.press('Space');
  expect((await player.frames(2)).phase).toBe('playing');
  // As the browser does on Escape, which the page doesn't hear.
  await page.evaluate(() => document.exitFullscreen());
  await player.settle('paused');

  await player.press('KeyR', 'Space');
  await player.settle('playing');
  const session = await page.context().newCDPSession(page);
  const screenOrientation = { type: 'portraitSecondary', angle: 180 };
  const screen = { width: 390, height: 844, deviceScaleFactor: 1, mobile: true, screenOrientation };
  await session.send('Emulation.setDeviceMetricsOverride', screen);
  await player.settle('paused');
});

test('pedals that rest at one end neither start nor steer a run, and a pad beside them does', async ({
  player,
  page,
}) => {
  const { player: start } = await player.open('game=sky-fight&seed=2');
  await page.evaluate(() => {
    window.pads = [-1, 0].map((rest, index) => ({ index, axes: [rest, rest], buttons: [] }));
    navigator.getGamepads = () => window.pads;
    for (const _ of window.pads) dispatchEvent(new Event('gamepadconnected'));
  });
  expect((await player.frames(5)).phase).toBe('ready');
  await page.evaluate(() => window.pads[1].axes.fill(1, 0, 1));
  const steered = await player.frames(10);
  expect(steered.player.x).toBeGreaterThan(start.x);
  await page.evaluate(() => window.pads[1].axes.fill(0));
  const { x } = (await player.frames(10)).player;
  expect((await player.frames(10)).player.x).toBe(x);
});

test("play goes on when someone else's script fails, and our own faults still show", async ({
  player,
  page,
  errors,
}) => {
  const failures = `setTimeout(() => { throw new Error('Theirs'); });
    setTimeout(() => { throw { code: 1 }; });
    for (const reason of [new Error('Theirs'), { code: 1 }, undefined]) Promise.reject(reason);`;
  await page.route(/(their-own|assets\/our-own)\.js$/, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: route.request().url().includes('their') ? failures : 'Promise.reject(new Error("Ours"))',
    }),
  );
  await player.open(GAME);
  await player.press('Space');
  await page.evaluate(`{${failures}} null`);
  await page.addScriptTag({ url: 'their-own.js' });
  await expect.poll(() => errors.length).toBe(10);
  expect((await player.frames(2)).phase).toBe('playing');

  await page.addScriptTag({ url: 'assets/our-own.js' });
  await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toContainText('Ours');
  await expect.poll(() => errors.length).toBe(11);
  errors.length = 0;
});

test('the file picker is in the document while it is open', async ({ player, page }) => {
  await player.open('panel=data');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.click('Import a backup')]);
  await expect(page.locator('input[type=file]')).toHaveCount(1);
  await chooser.setFiles('tests/fixtures/backup.json');
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await expect(page.locator('input[type=file]')).toHaveCount(0);
});

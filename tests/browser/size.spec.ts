import { chunksOfGame, menuFiles, SIZE_LIMITS, totalBytes, watchRequests } from '../../harness/browser/weigh';
import { expect, GAMES, test } from './support/test';

/** Holds back every file but the HTML, until the function that it returns is called. */
async function holdFiles(page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/*', (route) => released.then(() => route.continue()));
  return release;
}

test('the menu is usable on 40 kB, with every other file held back', async ({ player, page }) => {
  const needed = menuFiles();
  await page.route(
    '**/assets/*',
    (route) => needed.some((file) => route.request().url().endsWith(file)) && route.continue(),
  );
  await page.goto(player.url, { waitUntil: 'commit' });
  await expect(player.button(/^Play Falling Money/)).toBeFocused();
  await player.press('ArrowRight');
  await expect(player.button(/^Play Sky Fight/)).toBeFocused();
  expect(totalBytes(needed)).toBeLessThanOrEqual(SIZE_LIMITS.menu);
});

test('the menu comes in the HTML, in the stored theme, and keys pressed before the script are not lost', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem('freefall-arcade:settings:1:theme', '"light"'));
  const release = await holdFiles(page);
  await page.goto(player.url, { waitUntil: 'commit' });
  await expect(player.button('More')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await player.press('ArrowRight', 'ArrowDown', 'Space');
  release();
  await expect(page).toHaveURL(/\?game=sky-fight&mode=ace$/);
});

test('nor is a click, even one that is half made when the script arrives', async ({ player, page }) => {
  for (const isHalfMade of [false, true]) {
    const release = await holdFiles(page);
    await page.goto(player.url, { waitUntil: 'commit' });
    const { x, y } = await player.button('Flappy Block: Escape').boundingBox();
    await page.mouse.move(x + 40, y + 20);
    await page.mouse.down();
    if (!isHalfMade) await page.mouse.up();
    release();
    await expect(page.locator('.prerendered')).toHaveCount(0);
    if (isHalfMade) await page.mouse.up();
    await expect(page).toHaveURL(/\?game=flappy-block&mode=escape/);
    await page.unrouteAll({ behavior: 'wait' });
  }
});

for (const game of GAMES) {
  test(`${game}'s ready screens take 200 kB at most, asked for at once, with nothing of another game`, async ({
    player,
    page,
    engine,
  }) => {
    const screens = engine.catalog.manifest(game).modes.map(({ id }) => `mode=${id}`);
    // Escape opens on a room, and a seed opens its endless level.
    if (game === 'flappy-block') screens.push('mode=escape&seed=1');
    for (const screen of screens) {
      const files = watchRequests(page, player.url);
      const release = await holdFiles(page);
      await page.goto(`${player.url}?game=${game}&${screen}&debug`, { waitUntil: 'commit' });
      await expect(page.locator('.not-started')).toBeAttached();
      await expect(page.locator('.menu')).toBeHidden();
      for (const part of ['phaser-', 'look-', '.woff2']) await expect.poll(() => [...files].join()).toContain(part);
      release();

      await player.settle('ready');
      await player.scenery();
      await page.waitForLoadState('networkidle');
      expect(totalBytes(files), screen).toBeLessThanOrEqual(SIZE_LIMITS.ready);
      for (const other of GAMES) {
        expect(
          chunksOfGame(other).some((file) => files.has(file)),
          other,
        ).toBe(other === game);
      }
      await page.unrouteAll({ behavior: 'wait' });
    }
  });
}

test('a challenge link takes 235 kB at most, in every game', async ({ player, page, engine }) => {
  for (const game of GAMES) {
    const setup = engine.seedSetup({ game, mode: 'classic' }, 7);
    const code = engine.challengeCodeOf({ Ada: { setup, inputs: new Uint8Array(60) } });
    const files = watchRequests(page, player.url);
    await player.open('', { hash: `#challenge=${code}`, phase: 'ready' });
    await player.scenery();
    await page.waitForLoadState('networkidle');
    expect.soft(totalBytes(files), game).toBeLessThanOrEqual(SIZE_LIMITS.challenge);
  }
});

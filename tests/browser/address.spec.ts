import { Player } from '../../harness/browser/player';
import { serveSite } from '../../harness/browser/site';
import { expect, test } from './support/test';

test('a wrong value leads to the menu, with a message that names it', async ({ player, page }) => {
  for (const [query, named] of [
    ['game=pong', '"pong"'],
    ['game=sky-fight&mode=rush', '"rush"'],
    ['game=sky-fight&seed=4294967296', '"4294967296"'],
    ['game=sky-fight&seed=<b>1</b>', '"<b>1</b>"'],
    ['game=flappy-block&mode=escape&room=99', '"99"'],
    ['game=flappy-block&course=unknown', '"unknown"'],
    ['game=sky-fight&rules=99', '"99"'],
    ['seed=12', '"12"'],
    ['panel=attic', '"attic"'],
    ['renderer=oil', '"oil"'],
  ]) {
    await page.goto(`${player.url}?${query}`);
    await expect(page.getByRole('alert')).toContainText(named);
    await expect(player.button(/^Play Sky Fight/)).toBeVisible();
  }
});

test('Back and Forward move between screens, and a panel leaves the run beneath it alone', async ({ player, page }) => {
  await player.open();
  await player.click('Sky Fight: Ace');
  await player.settle('ready');
  expect(page.url()).toBe(`${player.url}?game=sky-fight&mode=ace&debug`);
  await player.press('Space');
  const { tick } = await player.seconds(1);
  await player.press('KeyP');
  await player.click('Settings');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect(await player.inspect()).toMatchObject({ phase: 'paused', tick });
  await page.goBack();
  await player.settle('menu');
  await page.goForward();
  await player.settle('ready');
  expect((await player.inspect()).mode).toBe('ace');
});

test('a numbered seed with no version plays version 1, and the address then says so', async ({ player, page }) => {
  expect(await player.open('game=sky-fight&seed=7')).toMatchObject({ rules: 1, seed: 7, ghosts: [] });
  expect(page.url()).toBe(`${player.url}?game=sky-fight&seed=7&rules=1&debug`);
  await player.press('Escape');
  await player.settle('menu');
});

test('the menu works before Phaser has loaded', async ({ player, page }) => {
  const { promise: released, resolve: release } = withResolvers();
  await page.route('**/phaser-*.js', (route) => released.then(() => route.continue()));
  await page.goto(`${player.url}?debug`, { waitUntil: 'commit' });
  await expect(player.button(/^Play Falling Money/)).toBeFocused();
  await player.press('ArrowRight', 'Enter');
  await expect(page.getByRole('heading', { name: 'Loading' })).toBeVisible();
  release();
  await player.settle('ready');
  expect((await player.inspect()).game).toBe('sky-fight');
});

test("the title's cabinets are being played, each in its selected mode, unless motion is reduced", async ({
  player,
  page,
}) => {
  const glasses = page.locator('.glass');
  const moves = async (glass, act = () => player.seconds(0.5)) => {
    const before = await glass.screenshot();
    await act();
    return !(await glass.screenshot()).equals(before);
  };
  await player.open();
  await page.waitForLoadState('networkidle');
  for (const glass of await glasses.all()) await expect.poll(() => moves(glass)).toBe(true);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => moves(glasses.first())).toBe(false);
  const classic = await glasses.first().screenshot();
  await player.press('ArrowDown');
  await expect(player.button('Falling Money: Rush')).toBeFocused();
  await expect
    .poll(async () => (await player.frames(1)) && classic.equals(await glasses.first().screenshot()))
    .toBe(false);
});

test('an unexpected exception shows a message and a way back to the menu', async ({ player, page }) => {
  await player.open('game=sky-fight');
  await player.press('Space');
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const { drawElements } = WebGLRenderingContext.prototype;
    CanvasRenderingContext2D.prototype.drawImage = WebGLRenderingContext.prototype.drawElements = () => {
      throw new Error('Out of ink');
    };
    window.runFrames(1, 16);
    Object.assign(CanvasRenderingContext2D.prototype, { drawImage });
    Object.assign(WebGLRenderingContext.prototype, { drawElements });
  });
  await expect(page.getByRole('alert')).toHaveText('Out of ink');
  await player.press('Enter');
  await player.click(/^Play Flappy Block/);
  await player.settle('ready');
  await player.press('Space');
  expect((await player.frames(10)).tick).toBeGreaterThan(0);
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

test("a panel in the address is about the address's game", async ({ player, page }) => {
  await page.goto(`${player.url}?game=sky-fight&mode=ace&panel=ranking`);
  await expect(page.getByRole('dialog', { name: 'Sky Fight: ranking' })).toBeVisible();
  await expect(player.button('Ace')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Escape');
  await expect(player.button('Start')).toBeFocused();
});

test("a part that can't be fetched gets a notice, and the result stays", async ({ player: { page }, errors }) => {
  // The server cuts the line, so that nothing depends on when the browser takes up an interception.
  let isCut = false;
  const site = await serveSite(
    'dist',
    (serve) => (request, response) => (isCut ? response.destroy() : serve(request, response)),
  );
  const player = new Player(page, site.url);
  await player.open('game=flappy-block');
  await player.press('Space');
  const { tick } = await player.finish();
  isCut = true;
  for (const ask of [
    () => player.press('KeyC'),
    () => player.press('KeyW'),
    () => player.click('More', 'Ranking'),
    () => player.dropFile('a.csv', '16'),
  ]) {
    await ask();
    await expect(page.getByRole('alert')).toContainText(/couldn't be (fetched|started)/);
    await player.press('Escape');
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await player.inspect()).toMatchObject({ phase: 'over', tick });
  }
  site.close();
  expect(errors.splice(0).filter((error) => !error.includes('Failed to load resource'))).toEqual([]);
});

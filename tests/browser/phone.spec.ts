// An upright phone, played by touch.
import { readFileSync } from 'node:fs';
import type { Player } from '../../harness/browser/player';
import { expect, test } from './support/test';

const [WIDTH, HEIGHT] = [390, 844];
const HEIGHT_BETWEEN_BARS = 664;
const PANELS = ['ranking', 'settings', 'data', 'courses', 'rooms', 'challenges', 'dailies', 'more'];

test.use({ viewport: { width: WIDTH, height: HEIGHT }, hasTouch: true, isMobile: true, deviceScaleFactor: 1 });

/** Without `Player.open`, whose key press would put the touch controls away. */
async function open(player: Player, query: string, phase = 'ready', hash = '') {
  await player.page.goto('about:blank');
  await player.page.goto(`${player.url}?${query}&debug${hash}`);
  await player.settle(phase);
  await player.press('F2');
  await player.page.evaluate(() => dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' })));
  return player.frames(1);
}

/** Each call lists where every finger that is down now is, or for `touchEnd` those that lift. A gap is no finger. */
async function fingersOn({ page }: Player) {
  const session = await page.context().newCDPSession(page);
  return (type: string, ...places: number[][]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.flatMap((at, id) => (at ? { x: at[0], y: at[1], id } : [])),
    });
}

async function expectLargeTargets({ page }: Player, screen: string) {
  const sizes = await page
    .locator('button, input, textarea, a')
    .filter({ visible: true })
    .evaluateAll((targets) =>
      targets.map((target) => {
        const { width, height } = target.getBoundingClientRect();
        return { size: Math.min(width, height), name: target.ariaLabel ?? target.textContent };
      }),
    );
  expect(sizes.length, screen).toBeGreaterThan(0);
  expect
    .soft(
      sizes.filter(({ size }) => size < 43.99),
      screen,
    )
    .toEqual([]);
}

/** The card is wholly below the board, with its buttons in view. */
async function expectClearBoard(player: Player, screen: string) {
  const { board } = (await player.frames(1)).stage;
  const card = player.page.locator('.card').filter({ visible: true });
  await card.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  expect.soft((await card.boundingBox()).y, screen).toBeGreaterThanOrEqual(board.y + board.height);
  const cutOff = await card.evaluate((element) => element.scrollHeight - element.clientHeight);
  expect.soft(cutOff, screen).toBeLessThanOrEqual(1);
  await expectLargeTargets(player, screen);
}

/** The same in the window that a phone's browser leaves between its bars. */
async function expectClearBoardBetweenBars(player: Player, screen: string) {
  await resize(player, HEIGHT_BETWEEN_BARS);
  await expectClearBoard(player, `${screen}, between bars`);
  await resize(player, HEIGHT);
}

async function resize(player: Player, height: number) {
  await player.page.evaluate(() => {
    window.resized = new Promise((resolve) => addEventListener('resize', () => resolve(true), { once: true }));
  });
  await player.page.setViewportSize({ width: WIDTH, height });
  await player.page.evaluate(() => window.resized);
  await player.frames(2);
}

test('a drag steers the basket and the plane as far as the finger goes, and the sides can steer instead', async ({
  player,
  page,
}) => {
  const touch = await fingersOn(player);
  for (const [game, y] of [
    ['falling-money', 300],
    ['sky-fight', 780],
  ]) {
    const { player: start, stage } = await open(player, `game=${game}&seed=2`);
    if (y > stage.board.y + stage.board.height) await player.button('Start').tap();
    await touch('touchStart', [300, y]);
    await touch('touchMove', [300 - 20, y]);
    await touch('touchMove', [300 - 36, y + 30]);
    const goal = start.x - Math.round(36 / stage.board.cell);
    await expect.poll(async () => (await player.frames(1, 100)).player.x, { intervals: [20] }).toBe(goal);
    expect((await player.frames(3, 100)).player.x).toBe(goal);
    // A second thumb lands, and the first lifts. The one that is left steers.
    await touch('touchStart', [264, y + 30], [100, y]);
    await touch('touchEnd', [264, y + 30]);
    await touch('touchMove', null, [136, y]);
    await expect.poll(async () => (await player.frames(1, 100)).player.x, { intervals: [20] }).toBe(start.x);
    await touch('touchEnd');
  }

  await player.button('Pause').tap();
  await player.click('Settings', 'Side buttons', 'Back', 'Restart', 'Start');
  const { player: start } = await player.inspect();
  await touch('touchStart', [350, 700]);
  expect((await player.frames(2, 100)).player.x).toBeGreaterThan(start.x);
  await expect(page.locator('[data-control=drag]')).toHaveCount(0);
});

test('in Ace a second finger dashes, and grazes and the crash vibrate until that is switched off', async ({
  player,
  page,
  engine,
}) => {
  await page.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (ms) => window.vibrations.push(ms);
  });
  const touch = await fingersOn(player);
  await open(player, 'game=sky-fight&mode=ace&seed=2');
  await player.button('Start').tap();
  await player.ticks(2);
  await touch('touchStart', [100, 700]);
  await touch('touchStart', [100, 700], [200, 600]);
  await player.ticks(2);
  await touch('touchEnd');
  await player.finish();
  expect((await page.evaluate(() => window.vibrations)).at(-1)).toBe(90);
  await player.click('More', 'Watch');
  await player.settle('replay');
  // The engine that tests are given can't import late, so it is handed the mode.
  const ace = engine.setupOf(await player.inspect());
  const modes = Object.assign(Object.create(engine.catalog), { loadMode: async () => ace });
  const { replay } = await engine.decodeReplay(modes, page.url());
  expect([...replay.inputs.slice(0, 5)]).toEqual([4, 0, 4, 0, 0]);

  await open(player, 'panel=settings', 'menu');
  await page.getByRole('group', { name: 'Vibration' }).getByRole('button', { name: 'Off' }).tap();
  await open(player, 'game=flappy-block&seed=2');
  await player.button('Start').tap();
  await player.finish();
  expect(await page.evaluate(() => window.vibrations)).toEqual([]);
});

test('the first tap after a key presses the button that it began on', async ({ player, page }) => {
  const touch = await fingersOn(player);
  await player.open('game=sky-fight&seed=2');
  await player.press('Enter', 'KeyP');
  // Its key's name is the part that goes when the touch controls come back.
  const { x, y, width, height } = await player.button('Menu').boundingBox();
  await touch('touchStart', [x + width - 4, y + height / 2]);
  await touch('touchEnd');
  await expect(player.button(/^Play Sky Fight/)).toBeVisible();
  await expect(page.locator('kbd')).toHaveCount(0);
});

test('no touch near Pause spends Magic time', async ({ player }) => {
  const touch = await fingersOn(player);
  await open(player, 'game=flappy-block&seed=2');
  await player.button('Start').tap();
  const { x, y, width, height } = await player.button('Pause').boundingBox();
  const tap = async (place) => {
    await touch('touchStart', place);
    await touch('touchEnd');
    return player.frames(1);
  };
  expect((await tap([x + 10, y + height + 60])).screen[0]).toContain('Magic numbers: 2');
  expect((await tap([40, HEIGHT - 40])).screen[0]).toContain('Magic numbers: 1');
  expect((await tap([x + width + 12, y + height + 12])).phase).toBe('paused');
});

test('in every mode, no card covers the board, a touch on its words starts, and every target is 44 px', async ({
  player,
}) => {
  for (const mode of [
    'falling-money',
    'falling-money&mode=rush',
    'sky-fight',
    'sky-fight&mode=ace',
    'flappy-block',
    'flappy-block&mode=escape',
  ]) {
    await open(player, `game=${mode}${mode.endsWith('escape') ? '' : '&seed=2'}`);
    await expectClearBoard(player, `${mode}, ready`);
    // The fullest cards, and the one under the tallest board.
    if (/ace|escape|money$/.test(mode)) await expectClearBoardBetweenBars(player, `${mode}, ready`);
    // At the left, which in Flappy Block is over the corner for Magic time.
    const help = await player.page.locator('.ready .keys').boundingBox();
    await player.page.touchscreen.tap(help.x + 30, help.y + help.height / 2);
    expect((await player.frames(5, 100)).phase, mode).toBe('playing');
    await expectLargeTargets(player, `${mode}, playing`);
    // Left alone, Falling Money takes long to end, and its cards are laid out as the others' are.
    if (mode.startsWith('falling-money')) continue;
    await player.finish();
    await expectClearBoard(player, `${mode}, result`);
  }
  await player.click('Retry', 'Pause');
  await expectClearBoard(player, 'paused');
});

test("on a small phone a story gives way to Escape's instructions", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(player, 'game=flappy-block&mode=escape');
  await expect(page.locator('.facts')).toContainText('stars');
  await expectClearBoard(player, 'small');
});

test('a challenge of eight leaves the board clear, and the viewer, title and panels have 44 px targets', async ({
  player,
  page,
  engine,
}) => {
  const setup = engine.seedSetup({ game: 'flappy-block', mode: 'classic', rules: 1 }, 2);
  const run = { setup, inputs: new Uint8Array(600) };
  const runs = Object.fromEntries('Ada Bo Cy Dee Eli Fay Gus Hal'.split(' ').map((name) => [name, run]));
  await open(player, '', 'ready', `#challenge=${engine.challengeCodeOf(runs)}`);
  await expectClearBoard(player, 'challenge');
  await expectClearBoardBetweenBars(player, 'challenge');
  await player.button('Start').tap();
  await player.finish();
  await expectClearBoard(player, 'challenge result');
  await expectClearBoardBetweenBars(player, 'challenge result');
  await expect(page.locator('.standings .own')).toBeInViewport({ ratio: 0.9 });
  await player.click('More');
  await expectLargeTargets(player, 'more');
  await player.click('Watch');
  await player.settle('replay');
  await expectLargeTargets(player, 'viewer');

  await open(player, '', 'menu');
  await player.dropFile('backup.json', readFileSync('tests/fixtures/backup.json', 'utf8'));
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await expectLargeTargets(player, 'title');
  for (const panel of PANELS) {
    await page.evaluate((search) => {
      history.pushState(null, '', search);
      dispatchEvent(new PopStateEvent('popstate'));
    }, `?panel=${panel}&debug`);
    await expect(page.locator('.panel')).toBeVisible();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expectLargeTargets(player, panel);
    await player.click('Back');
  }
  await open(player, 'game=flappy-block&edit', 'editing');
  await expectLargeTargets(player, 'editor');
});

test('the title fits a small phone, and no label runs out of its button', async ({ player, page }) => {
  await player.open();
  const overflowing = (buttons) =>
    buttons.filter((button) => button.scrollWidth > button.clientWidth).map(({ textContent }) => textContent);
  for (const width of [390, 360]) {
    await page.setViewportSize({ width, height: 664 });
    await expect(player.button('Flappy Block: Escape')).toBeInViewport({ ratio: 1 });
    if (width === 390) await expect(player.button('More')).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole('button').count()).toBeLessThanOrEqual(12);
    expect(await page.getByRole('button').evaluateAll(overflowing)).toEqual([]);
  }
});

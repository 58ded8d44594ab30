import { expect, test } from './support/test';

/** Runs in the page: counts the images that are drawn on any canvas. */
function countDraws() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  window.draws = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    window.draws++;
    return drawImage.apply(this, args);
  };
}

test.beforeEach(({ page }) => page.addInitScript(countDraws));

/** Whether the stage is awake, or draws anything, in the frames that follow so many seconds without input. */
function drawsAfter(page, seconds) {
  return page.evaluate((seconds) => {
    window.runFrames(seconds * 2, 500);
    window.draws = 0;
    window.runFrames(5, 16);
    return window.draws > 0 || !window.freefall.inspect().stage.asleep;
  }, seconds);
}

/** Files that arrive late wake the stage, so this waits for it to stay asleep. */
function expectAsleepAfter(page, seconds) {
  return expect.poll(() => drawsAfter(page, seconds)).toBe(false);
}

test('a ready screen, a pause and a result stop drawing, and the press that wakes each is acted on', async ({
  player,
  page,
}) => {
  await player.open('game=flappy-block&seed=1');
  expect(await drawsAfter(page, 9)).toBe(true);
  await expectAsleepAfter(page, 10.5);
  const asleep = await player.inspect();
  await player.press('Space');
  const woken = await player.frames(6, 17);
  expect(woken.tick).toBe(12);
  expect(woken.player.y).toBeLessThan(asleep.player.y);

  await player.press('KeyP');
  await expectAsleepAfter(page, 0.5);
  await player.press('KeyP');
  expect((await player.seconds(1.4)).phase).toBe('playing');

  await player.finish();
  await expectAsleepAfter(page, 10.5);
  await player.press('Space');
  expect(await player.frames(3, 17)).toMatchObject({ phase: 'playing', tick: 6 });
});

test('a frame in which nothing has changed draws nothing, even in play', async ({ player, page }) => {
  await player.open('game=falling-money&seed=1&renderer=canvas');
  await player.scenery();
  await player.press('Space');
  const drawnFrames = await page.evaluate(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    let count = 0;
    CanvasRenderingContext2D.prototype.fillRect = function (...args) {
      if (this.canvas.isConnected) count++;
      return fillRect.apply(this, args);
    };
    window.runFrames(60, 1000 / 60);
    return count;
  });
  expect(drawnFrames).toBeGreaterThan(10);
  expect(drawnFrames).toBeLessThan(45);
});

test('a pad and a resize wake it too', async ({ player, page }) => {
  await player.open('game=sky-fight&seed=1');
  await page.evaluate(() => {
    window.pad = { index: 0, buttons: [{ pressed: false }], axes: [] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expectAsleepAfter(page, 10.5);
  await page.setViewportSize({ width: 900, height: 500 });
  await expect.poll(async () => (await player.frames(1)).stage.board.cell).toBe(5);
  await expectAsleepAfter(page, 10.5);
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await expect.poll(async () => (await player.inspect()).phase).toBe('playing');
  expect((await player.frames(3)).tick).toBeGreaterThan(0);
});

test('the menu sleeps after a minute and under a panel, and reduced motion stills its cabinets', async ({
  player,
  page,
}) => {
  const cabinets = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const isMoving = async () => {
    const before = await cabinets();
    await player.frames(3, 100);
    return before !== (await cabinets());
  };
  await player.open();
  await expect.poll(isMoving).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(isMoving).toBe(false);

  await player.press('ArrowUp');
  expect(await drawsAfter(page, 55)).toBe(true);
  await expectAsleepAfter(page, 61);
  await player.click('Settings');
  await expectAsleepAfter(page, 0.5);
  await player.press('Escape');
  await expect.poll(() => drawsAfter(page, 0.5)).toBe(true);
});

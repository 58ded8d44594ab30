import { expect, test } from './support/test';

/** Runs in the page: from now on a click is noted and stopped, so that one card serves for every press. */
function trapClicks() {
  window.trap = new AbortController();
  const note = (event) => {
    event.stopPropagation();
    window.clicked = event.target.closest('button')?.firstChild.textContent ?? event.target.dataset.command;
  };
  addEventListener('click', note, { capture: true, signal: window.trap.signal });
}

/** Runs in the page: each shown button of the top layer, with the keys on it. */
function readButtons() {
  const layer = document.querySelector('dialog[open]') ?? document.querySelector('.screen:not([hidden])');
  return [...layer.querySelectorAll('button')].map((button) => ({
    label: button.firstChild.textContent,
    keys: [...button.querySelectorAll('[aria-hidden] > kbd')].map((key) => key.textContent),
    isLit: button.classList.contains('marked'),
    hasFocus: button === document.activeElement,
    box: button.getBoundingClientRect().toJSON(),
  }));
}

/**
 * After each arrow, and after a click on each button: one button is marked Space, it is lit and has focus,
 * and Space presses it. Then every other key shown presses the button that shows it.
 */
async function checkKeys({ page }, card: string, arrows = ['Left', 'Down', 'Right', 'Right', 'Up']) {
  const pressedBy = async (key) => {
    await page.keyboard.press(key === 'Esc' ? 'Escape' : key);
    return page.evaluate(() => [window.clicked, delete window.clicked][0]);
  };
  const checkSpace = async (after) => {
    const marked = (await page.evaluate(readButtons)).filter((b) => b.keys.includes('Space') || b.isLit || b.hasFocus);
    expect(marked, `${card}, after ${after}`).toMatchObject([
      { keys: expect.arrayContaining(['Space']), isLit: true, hasFocus: true },
    ]);
    expect(await pressedBy('Space'), `${card}, after ${after}`).toBe(marked[0].label);
  };
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  await page.evaluate(trapClicks);
  for (const arrow of arrows) {
    await page.keyboard.press(`Arrow${arrow}`);
    await checkSpace(arrow);
  }
  const buttons = await page.evaluate(readButtons);
  for (const { label, box } of buttons) {
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await checkSpace(`a click on ${label}`);
  }
  for (const { label, keys } of buttons) {
    for (const key of keys.filter((key) => key !== 'Space')) expect(await pressedBy(key), card).toBe(label);
  }
  await page.evaluate(() => window.trap.abort());
}

test('on every card, each key shown presses the button that shows it, after any arrow or click', async ({
  player,
  page,
}) => {
  await player.open();
  await checkKeys(player, 'title');
  await player.click(/^Play Sky Fight/);
  await player.settle('ready');
  // Here a steering key would start the run from the main button.
  await checkKeys(player, 'ready', ['Down', 'Right', 'Left']);
  await player.click('Start');
  await player.press('KeyP');
  await checkKeys(player, 'pause');
  await player.click('Restart', 'Start');
  await player.finish();
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText([
    /^Rewind/,
    /^Retry/,
    /^Share/,
    /^Way/,
    /^Menu/,
    /^More/,
  ]);
  await checkKeys(player, 'result');
  await player.click('More');
  await checkKeys(player, 'more');
  await player.click('Copy or save');
  await expect(page.locator('dialog button')).toHaveText([/^Copy link/, 'Save file']);
  await expect(player.button('Copy link')).toBeFocused();
  await player.press('Escape');
  await player.click('More', 'Ranking');
  await expect(page.locator('.ranking li')).not.toHaveCount(0);
  await checkKeys(player, 'ranking');
  await player.press('Escape');
  await expect(page).not.toHaveURL(/panel/);
  await player.press('KeyW');
  await player.settle('replay');
  await checkKeys(player, 'way out', ['Left', 'Up', 'Left']);
  await player.click('Result', 'More', 'Watch');
  await expect(player.button('Race')).toBeVisible();
  await checkKeys(player, 'replay', ['Left', 'Up', 'Left']);
});

test('a result coaches, and in no window does its card cover the crash', async ({ player, page }) => {
  await page.addInitScript(() => (Date.now = () => Date.parse('2027-01-05T12:00Z')));
  // The size is the player's, in cells.
  for (const [query, [columns, rows], lines] of [
    ['falling-money&seed=1', [1, 1], [/4 more for an average of five/]],
    ['falling-money&seed=daily', [1, 1], [/Streak: 1 day/, /To beat: Bronze Bot/, /Rubbish cost you/]],
    ['sky-fight&seed=11', [7, 3], [/\d m to bronze/, /left|right/]],
    ['flappy-block&seed=1', [5, 2], [/jump/i]],
  ]) {
    await player.open(`game=${query}`);
    await player.press('Space');
    const { player: crash } = await player.finish();
    for (const line of lines) await expect(page.locator('.result')).toContainText(line);
    for (const [width, height] of [
      [844, 390],
      [600, 600],
      [390, 664],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      const coversCrash = async () => {
        const { x, y, cell, cellHeight, width: boardWidth } = (await player.frames(1, 0)).stage.board;
        if (Math.abs(2 * x + boardWidth - width) > 2) return 'not yet refitted';
        const card = await page.locator('.result').boundingBox();
        const isBeside = card.x >= x + (crash.x + columns + 4) * cell;
        const isAbove = card.y + card.height <= y + (crash.y - 2) * cellHeight;
        return !(isBeside || isAbove || card.y >= y + (crash.y + rows) * cellHeight);
      };
      await expect.poll(coversCrash, `${query} at ${width}x${height}`).toBe(false);
    }
  }
});

test('a late steering key or a click leaves Space on the main action', async ({ player, page }) => {
  await player.open('game=sky-fight');
  await player.press('Space', 'KeyP', 'ArrowLeft', 'ArrowRight', 'Space');
  expect((await player.inspect()).phase).toBe('countdown');
  await player.seconds(1.3);
  await player.finish();
  await player.click('Share');
  await page.getByRole('dialog', { name: 'Your name' }).getByRole('button', { name: 'Share' }).click();
  await expect(page.locator('.notice')).toContainText(/copy|copied/i);
  await player.press('ArrowRight', 'Space');
  expect(await player.inspect()).toMatchObject({ phase: 'playing', game: 'sky-fight', mode: 'classic', tick: 0 });
});

test('a result outlasts tapping in rhythm, and whatever key jumps also retries', async ({ player, page }) => {
  await player.open('panel=settings');
  await player.click(/^Jump or dash, key 1/);
  await player.press('KeyI');
  await player.open('game=flappy-block');
  await player.press('KeyI');
  await player.coast();
  for (const key of ['KeyI', 'Space', 'KeyI', 'Enter']) {
    await player.frames(31, 20);
    await player.press(key);
    await expect(page.locator('.result')).toBeVisible();
  }
  await player.seconds(0.8);
  await player.press('KeyI');
  expect((await player.inspect()).phase).toBe('playing');
});

test('a question survives a double click on the button that asks it', async ({ player, page }) => {
  for (const [panel, button] of [
    ['data', 'Erase everything'],
    ['settings', 'Reset settings'],
  ]) {
    await page.goto(`${player.url}?panel=${panel}`);
    await player.button(button).dblclick();
    await expect(page.locator('dialog[open]')).toContainText('?');
    await player.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    await expect(player.button(button)).toBeVisible();
  }
});

test('the pause button keeps clear of the score line in any window', async ({ player, page }) => {
  await player.open('game=sky-fight');
  await player.press('Space');
  for (const [width, height] of [
    [1200, 800],
    [1366, 768],
    [900, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => {
        const { board } = (await player.frames(1, 0)).stage;
        const pause = await player.button('Pause').boundingBox();
        const isRefitted = Math.abs(2 * board.x + board.width - width) <= 2;
        const [lineTop, lineBottom] = [board.y, board.y + 2 * board.cell];
        return (
          isRefitted && (pause.x + pause.width <= board.x || pause.y >= lineBottom || pause.y + pause.height <= lineTop)
        );
      })
      .toBe(true);
  }
});

test("a card's keys work with More open, Back leaves the way out, and no notice covers the player", async ({
  player,
  page,
}) => {
  await player.open('game=sky-fight&seed=2');
  await player.press('Space');
  await player.seconds(0.5);
  await player.press('KeyR');
  const notice = await page.locator('.notice').boundingBox();
  expect(notice.y + notice.height).toBeLessThan(page.viewportSize().height / 2);
  await player.press('Space');
  expect(await page.locator('.notice').count()).toBe(0);

  await player.finish();
  await player.click('More');
  await player.press('KeyW');
  await player.settle('replay');
  await page.goBack();
  await player.settle('over');

  // A way out that is left by a key leaves no entry behind.
  await player.press('KeyW');
  await player.settle('replay');
  await player.press('KeyM', 'KeyZ');
  await player.settle('countdown');
  expect(await page.locator('.notice').count()).toBe(0);
  await expect.poll(() => page.evaluate(() => history.state.number)).toBe(0);
});

test('until storage answers, no card or score line says what the player has', async ({ player, page }) => {
  await page.addInitScript(() => (IDBRequest.prototype.addEventListener = () => {}));
  const isStorageHeld = true;
  expect((await player.open('game=sky-fight', { isStorageHeld })).screen[0]).not.toContain('Record');
  await player.open('game=flappy-block&mode=escape&room=2', { isStorageHeld });
  await expect(page.locator('.facts')).toBeEmpty();
  await player.click('Rooms');
  await expect(page.locator('.panel')).toContainText('The stars');
  await expect(page.locator('.panel')).not.toContainText(/locked|of 30/);
});

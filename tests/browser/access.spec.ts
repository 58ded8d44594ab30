import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/test';

/** The rules that a theme can break. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function expectNoViolations(page, screen, { isColourOnly = false } = {}) {
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  // Sending axe to the page costs more than running it, so a page that has it is sent an empty script.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations, passes, incomplete } = await (isColourOnly ? axe.withRules(COLOUR_RULES) : axe).analyze();
  expect([...passes, ...incomplete]).not.toEqual([]);
  expect(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes.map(({ html }) => html).join(' ')}`)).toEqual(
    [],
  );
}

for (const [theme, game] of [
  ['Dark', 'sky-fight'],
  ['Light', 'flappy-block'],
  ['High contrast', 'flappy-block&mode=escape'],
]) {
  test(`axe finds nothing on any screen in the ${theme} theme`, async ({ player, page }) => {
    // The menu and its panels have one structure in every theme.
    const shared = { isColourOnly: theme !== 'Dark' };
    await player.open('panel=settings');
    await player.click(theme);
    await expectNoViolations(page, 'settings', shared);
    await player.click('Back');
    await expectNoViolations(page, 'menu', shared);
    await player.dropFile('dock.csv', 'gap\n16\n');
    await player.settle('ready');
    for (const panel of ['courses', 'rooms', 'data']) {
      await player.open(`panel=${panel}`);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNoViolations(page, panel, shared);
    }

    await player.open(`game=${game}`);
    await expectNoViolations(page, 'ready');
    await player.press('Space');
    await player.frames(2);
    await expectNoViolations(page, 'playing');
    await player.press('KeyP');
    await expectNoViolations(page, 'paused');
    await player.press('KeyR', 'Space');
    await player.finish();
    await player.press('Space');
    await player.finish();
    await player.click('More');
    await expectNoViolations(page, 'more');
    await player.press('Escape');
    await player.dropFile('wrong.csv', 'gap\n99\n');
    await expect(page.getByRole('alert')).toBeVisible();
    await expectNoViolations(page, 'result with a notice');
    await player.ranking();
    await expectNoViolations(page, 'ranking');
    await player
      .button(/^Actions/)
      .first()
      .click();
    await player.click('Watch');
    await player.settle('replay');
    await expectNoViolations(page, 'replay');
    await player.click('Inspect', 'One tick on', 'Position');
    await page.locator('.value').first().click();
    await expectNoViolations(page, 'entities', shared);
    await player.click('Systems', 'Switch off fall');
    await expectNoViolations(page, 'systems', shared);
  });
}

test('a screen reader is told of pauses and results', async ({ player, page }) => {
  await player.open('game=flappy-block');
  await player.press('Space', 'KeyP');
  await expect(page.getByRole('status')).toHaveText('Paused');
  await player.press('KeyR', 'Space');
  await player.finish();
  await expect(page.getByRole('status')).toContainText('Dragged back. 0 walls');
});

test('Tab reaches every control of the menu, with a visible focus, and a closed panel gives focus back', async ({
  player,
  page,
}) => {
  await player.open();
  const buttons = await page.getByRole('button').all();
  await buttons[0].focus();
  for (const button of buttons) {
    await expect(button).toBeFocused();
    await expect(button).toHaveCSS('outline-style', 'solid');
    await player.press('Tab');
  }
  await player.button('Settings').focus();
  await player.press('Enter');
  await expect(player.button('Back')).toBeFocused();
  await player.press('Escape');
  await expect(player.button('Settings')).toBeFocused();
});

test('a key can be remapped, a conflict is explained, and a reset undoes it', async ({ player, page }) => {
  await player.open('panel=settings');
  await player.click('Left, key 1: A');
  await player.press('KeyP');
  await expect(page.locator('.explanation')).toContainText(/P .*Pause/i);
  await player.click('Left, key 1: A');
  await player.press('KeyJ');

  const { player: start } = await player.open('game=falling-money&seed=1');
  await expect(page.locator('.keys')).toContainText(/J.? left/);
  await player.press('Enter', 'KeyA', 'KeyJ', 'KeyJ');
  expect((await player.frames(5)).player.x).toBe(start.x - 2);

  await player.open('panel=settings');
  await player.click('Reset settings', /^Yes/);
  await expect(player.button('Left, key 1: A')).toBeVisible();
});

test('settings are remembered, and a damaged one alone falls back to its default', async ({ player, page }) => {
  await player.open('panel=settings');
  await player.click('Light', '70%');
  await player.button('Muted').focus();
  await player.press('ArrowDown', 'ArrowLeft');
  await page.evaluate(() =>
    localStorage.setItem(
      Object.keys(localStorage).find((key) => key.endsWith('speed')),
      '{"',
    ),
  );
  await player.reload('menu');
  await expect(page.getByRole('button', { pressed: true })).toContainText(['100%', 'Light', 'As the system', 'On']);
  await expect(page.getByRole('slider', { name: 'Effects volume' })).toHaveValue('70');
});

test('half speed runs half the ticks, and ranks apart', async ({ player, page }) => {
  await player.open('panel=settings');
  await player.click('50%');
  await player.open('game=sky-fight&seed=1');
  await player.press('Space');
  expect((await player.seconds(2)).tick).toBe(120);
  await player.finish();
  await expect(await player.ranking()).toHaveCount(1);
  await expect(player.button('100%')).toHaveCount(0);
  await player.open('panel=settings');
  await player.click('100%', 'Back');
  await expect(player.button(/^Play Sky Fight/)).toContainText(/: \d+ m at 50% speed/);
  await player.open('game=sky-fight&seed=1');
  await expect(page.locator('.facts')).not.toContainText('Record');
});

test("the system's wish for reduced motion stills the scenery and the crash", async ({ player, page }) => {
  const isStill = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await player.open('game=flappy-block&seed=1');
    await player.scenery();
    await player.press('Space');
    await player.finish();
    const clip = { x: 200, y: 0, width: 300, height: 650 };
    const before = await page.screenshot({ clip });
    await player.frames(20);
    return (await page.screenshot({ clip })).equals(before);
  };
  expect(await isStill('reduce')).toBe(true);
  expect(await isStill('no-preference')).toBe(false);
});

test('text that changes still changes after the browser has translated the page', async ({ player, page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ parentNode }) => parentNode.nodeName !== 'FONT')) {
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
      }
    });
  await player.open('panel=settings');
  await page.getByRole('slider', { name: 'Effects volume' }).focus();
  await translate();
  await player.press('ArrowLeft');
  await expect(page.locator('.volume').first()).toContainText('70');
  await expect(page.getByRole('heading', { name: '«Settings»' })).toBeVisible();

  await player.open('panel=data');
  await expect(player.button('Erase everything')).toBeVisible();
  await translate();
  await player.click('«Erase everything»');
  await expect(page.locator('dialog')).toContainText("can't be undone");
});

test('in forced colours, sliders, choices and the marked button all show', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.open('panel=settings');
  const styleOf = (name, property) =>
    player.button(name).evaluate((button, property) => getComputedStyle(button)[property], property);
  await expect(page.getByRole('slider').first()).toHaveCSS('appearance', 'auto');
  expect(await styleOf('Dark', 'borderStyle')).not.toBe(await styleOf('Light', 'borderStyle'));
  expect(await styleOf('Back', 'backgroundColor')).not.toBe(await styleOf('Light', 'backgroundColor'));
});

test('at 200% zoom text doubles and every control can be reached, and no field is small enough for iOS to zoom in on', async ({
  player,
  page,
}) => {
  const textSize = () => page.locator('html').evaluate((html) => getComputedStyle(html).fontSize);
  await page.goto(player.url);
  const atFullSize = await textSize();
  // Zoom halves the window in CSS pixels, so text doubles if it keeps its size in them.
  await page.setViewportSize({ width: 683, height: 325 });
  expect(await textSize()).toBe(atFullSize);
  for (const query of ['', 'game=flappy-block&mode=escape', 'panel=settings', 'panel=data']) {
    await player.open(query);
    await expect(page.getByRole('button').first()).toBeVisible();
    const outOfReach = await page.getByRole('button').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        button.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : button.textContent;
      }),
    );
    expect(outOfReach).toEqual([]);
  }
  await expect(page.getByRole('textbox')).toHaveCSS('font-size', '16px');
});

test('F goes full screen', async ({ player, page }) => {
  await player.open();
  await player.press('KeyF');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test('a gamepad works the menu, steers, jumps and retries, and unplugging it pauses', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => {
      window.onPadRead?.();
      return [null, window.pad];
    };
  });
  const [A, START, DOWN, RIGHT] = [0, 9, 13, 15];
  const tap = async (...buttons) => {
    for (const button of buttons) {
      for (const pressed of [true, false]) {
        await page.evaluate(
          ([button, pressed]) => {
            window.pad.buttons[button].pressed = pressed;
            return new Promise((resolve) => (window.onPadRead = resolve));
          },
          [button, pressed],
        );
        await player.frames(1);
      }
    }
  };
  await player.open();
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await tap(RIGHT, A);
  await player.settle('ready');
  const { game, player: start } = await player.inspect();
  expect(game).toBe('sky-fight');
  await page.evaluate(() => window.pad.axes.fill(-1, 0, 1));
  expect((await player.frames(10)).player.x).toBeLessThan(start.x - 5);
  await page.evaluate(() => window.pad.axes.fill(0));

  await tap(START, DOWN, RIGHT, RIGHT, A);
  await player.settle('menu');
  await tap(RIGHT, A);
  await player.settle('ready');
  await tap(A);
  expect((await player.frames(5)).player.y).toBeLessThan(15);
  await player.finish();
  await tap(A);
  expect((await player.inspect()).phase).toBe('playing');
  await page.evaluate(() => {
    window.pad = null;
    dispatchEvent(new Event('gamepaddisconnected'));
  });
  expect((await player.inspect()).phase).toBe('paused');
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test.describe(`a ${width}x${height} phone`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

    test('is played by touch, which acts on contact', async ({ player, page }) => {
      const session = await page.context().newCDPSession(page);
      const touch = (type, across?, y = height - 20) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: across ? [{ x: width * across, y }] : [],
        });
      const heading = async () => {
        const { player: before } = await player.inspect();
        return Math.sign((await player.frames(12)).player.x - before.x);
      };
      await page.addInitScript(() => localStorage.setItem('freefall-arcade:settings:1:steering', '"sides"'));
      await page.goto(`${player.url}?debug`);
      for (const button of await page.getByRole('button').all()) await expect(button).toBeInViewport({ ratio: 0.99 });
      await player.button(/^Play Falling Money/).tap();
      await player.settle('ready');
      await player.button('Start').tap();
      await touch('touchStart', 0.1);
      expect(await heading()).toBe(-1);
      await touch('touchMove', 0.9);
      await expect.poll(heading).toBe(1);
      await touch('touchEnd');
      await expect.poll(heading).toBe(0);
      await player.button('Pause').tap();
      expect((await player.inspect()).phase).toBe('paused');

      // A finger that lifts after its zone has gone doesn't stay held.
      await player.button('Restart').tap();
      await touch('touchStart', 0.9);
      await player.frames(2);
      await player.press('KeyP');
      await touch('touchEnd');
      await player.press('KeyP');
      await player.seconds(1.3);
      expect(await heading()).toBe(0);

      await page.goto(`${player.url}?game=flappy-block&debug`);
      await player.settle('ready');
      await touch('touchStart', 0.97, 120);
      expect((await player.frames(5)).player.y).toBeLessThan(15);
      await touch('touchEnd');
      await touch('touchStart', 0.1);
      expect((await player.frames(1)).screen[0]).toContain('Magic numbers: 1');
      await touch('touchEnd');

      // Tapping on through a crash presses nothing, and a tap after a rest retries.
      await player.coast();
      for (let tap = 0; tap < 6; tap++) {
        await touch('touchStart', 0.5);
        await touch('touchEnd');
        expect((await player.seconds(0.2)).phase).toBe('over');
      }
      await player.seconds(0.6);
      await touch('touchStart', 0.02, 120);
      await touch('touchEnd');
      await player.settle('playing');
    });
  });
}

import { expect, test } from './support/test';

test('the game is the same at 30, 60 and 144 Hz', async ({ player }) => {
  const ticks = [];
  for (const hertz of [30, 60, 144]) {
    await player.open('game=falling-money&seed=2');
    await player.press('Space');
    ticks.push((await player.frames(2 * hertz, 1000 / hertz)).tick);
  }
  for (const tick of ticks) expect(Math.abs(tick - 240)).toBeLessThanOrEqual(1);
});

test('a stall simulates a tenth of a second and no more', async ({ player }) => {
  await player.open('game=sky-fight&seed=2');
  await player.press('Space');
  expect((await player.frames(1, 250)).tick).toBe(12);
});

test('presses inside one frame each count once, on the next tick', async ({ player }) => {
  const { player: start } = await player.open('game=falling-money&seed=2');
  await player.press('Space', 'ArrowRight');
  await player.ticks(1);
  expect((await player.inspect()).player.x).toBe(start.x + 1);
  await player.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  expect((await player.frames(20)).player.x).toBe(start.x + 4);
});

test("a held Space jumps once, whatever the system's key repeat", async ({ player, page }) => {
  await player.open('game=flappy-block&seed=2');
  for (let repeat = 0; repeat < 12; repeat++) {
    await page.keyboard.down('Space');
    await player.seconds(0.2);
  }
  expect(await player.inspect()).toMatchObject({ phase: 'over', player: { y: expect.closeTo(29.2, 0) } });
});

test('the latest direction still held wins', async ({ player, page }) => {
  await player.open('game=sky-fight&seed=2');
  const heading = async () => {
    const { player: before } = await player.inspect();
    return Math.sign((await player.frames(6)).player.x - before.x);
  };
  await page.keyboard.down('KeyA');
  expect(await heading()).toBe(-1);
  await page.keyboard.down('ArrowRight');
  expect(await heading()).toBe(1);
  await page.keyboard.up('ArrowRight');
  expect(await heading()).toBe(-1);
});

for (const [what, leave] of [
  ['focus leaves', () => dispatchEvent(new Event('blur'))],
  [
    'the tab is hidden',
    () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    },
  ],
] as const) {
  test(`when ${what} the game pauses, and nothing is held on return`, async ({ player, page }) => {
    await player.open('game=falling-money&seed=2');
    await page.keyboard.down('ArrowLeft');
    const { tick, player: place } = await player.frames(3);
    await page.evaluate(leave);
    expect(await player.seconds(3)).toMatchObject({ phase: 'paused', tick });
    await player.press('KeyP');
    expect(await player.seconds(2)).toMatchObject({ phase: 'playing', player: place });
  });
}

test('on AZERTY with Caps Lock the same keys steer, and help names what is printed on them', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const layout = new Map([
      ['KeyA', 'q'],
      ['KeyQ', 'a'],
    ]);
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => layout } });
  });
  const { player: start } = await player.open('game=sky-fight&seed=2');
  await expect(page.locator('.keys')).toContainText(/Q.? left/);
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'Q', modifierCapsLock: true })),
  );
  expect((await player.frames(6)).player.x).toBeLessThan(start.x);
});

test("the game's keys don't scroll, and the browser's shortcuts are left alone", async ({ player, page }) => {
  await player.open('game=flappy-block&seed=2');
  await player.press('Space');
  const isTaken = (init) =>
    page.evaluate((init) => !dispatchEvent(new KeyboardEvent('keydown', { ...init, cancelable: true })), init);
  for (const code of ['Space', 'ArrowDown'])
    for (const repeat of [false, true]) expect(await isTaken({ code, repeat })).toBe(true);
  for (const code of ['KeyR', 'KeyS', 'KeyP'])
    for (const held of ['ctrlKey', 'metaKey', 'altKey']) expect(await isTaken({ code, [held]: true })).toBe(false);
  for (const code of ['F5', 'F12', 'Tab']) expect(await isTaken({ code })).toBe(false);
  const { phase, screen } = await player.frames(3);
  expect(phase).toBe('playing');
  expect(screen[0]).toContain('Magic numbers: 2');
});

test('typing in a field plays nothing', async ({ player, page }) => {
  await player.open('panel=data');
  await page.getByRole('textbox', { name: 'Your name' }).pressSequentially('mr p q f');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('mr p q f');
  await expect(page.getByText('Sound off')).toHaveCount(0);
});

test('a result outlasts mashing, and only a fresh press restarts', async ({ player, page }) => {
  await player.open('game=flappy-block&seed=2');
  await player.press('Space');
  await player.coast();
  for (let press = 0; press < 4; press++) {
    await player.press('Space', 'Enter', 'KeyR', 'ArrowDown');
    expect((await player.seconds(0.1)).phase).toBe('over');
  }
  await page.keyboard.down('Space');
  await player.seconds(1);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect((await player.frames(2)).phase).toBe('over');
  await player.press('Space');
  expect((await player.frames(2)).phase).toBe('playing');
});

test('in a frame without focus it asks for a click, and then plays', async ({ player, page }) => {
  await page.route('**/host.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<link rel="icon" href="data:,"><input autofocus><iframe src="./?game=sky-fight&debug" width="1200" height="600"></iframe>',
    }),
  );
  await page.goto(`${player.url}host.html`);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('button', { name: 'Start' })).toBeVisible();
  await expect(frame.getByText('Click here first')).toBeVisible();
  await page.mouse.click(300, 500);
  await expect(frame.getByText('Click here first')).toBeHidden();
  await player.press('Space');
  expect(await page.frames()[1].evaluate(() => window.freefall.inspect().phase)).toBe('playing');
});

test('sound plays after a first input by keyboard and after the background, and M mutes it', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.sounds = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.sounds.push(this.context);
      return start.apply(this, args);
    };
  });
  await player.open('game=flappy-block&seed=2');
  const soundOfJump = async () => {
    await player.press('KeyR', 'Space');
    // In one go, so that no note of the music, which has a timer of its own, comes between.
    return page.evaluate(() => {
      window.sounds.splice(0);
      window.runFrames(2, 17);
      return window.sounds.at(-1)?.state ?? 'silent';
    });
  };
  await expect.poll(soundOfJump).toBe('running');

  await player.press('KeyP');
  await page.evaluate(async () => {
    await window.sounds[0].suspend();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => page.evaluate(() => window.sounds[0].state)).toBe('running');

  await player.press('KeyM');
  expect(await soundOfJump()).toBe('silent');
});

test('a steering key held from before a count-in steers when play resumes', async ({ player, page }) => {
  await player.open('game=sky-fight&seed=2');
  await player.press('Space', 'KeyP');
  for (const [key, resume, sign] of [
    ['KeyD', 'KeyP', 1],
    ['KeyA', 'KeyZ', -1],
  ] as const) {
    await page.keyboard.down(key);
    await player.press(resume);
    const { player: before } = await player.seconds(1.2);
    expect(Math.sign((await player.frames(3)).player.x - before.x)).toBe(sign);
    await page.keyboard.up(key);
    await player.finish();
  }
});

test("arrows move along a ready screen's buttons once the player has gone to them", async ({ player }) => {
  await player.open('game=falling-money');
  await player.button('Daily').focus();
  await player.press('ArrowRight');
  await expect(player.button('Race the computer')).toBeFocused();
  expect((await player.inspect()).phase).toBe('ready');
});

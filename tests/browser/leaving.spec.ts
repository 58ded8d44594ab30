import { expect, test } from './support/test';

test('a run that is left past the record is kept, by Restart, Menu or Back, and the page says so', async ({
  player,
  page,
}) => {
  const leavings = [() => player.press('KeyR'), () => player.press('KeyP', 'KeyQ'), () => page.goBack()];
  await player.open();
  for (const [index, leave] of leavings.entries()) {
    if ((await player.inspect()).phase === 'menu') await player.click(/^Play Sky Fight/);
    await player.settle('ready');
    if (index > 0) await expect(page.locator('.facts')).toContainText('Record');
    await player.press('Space');
    const { score } = await player.seconds(0.5 + index / 2);
    await leave();
    await expect(page.locator('.notice')).toHaveText(`The run that you left is kept as your record: ${score} m`);
  }
  await player.click(/^Play Sky Fight/);
  await expect(page.locator('.facts')).toContainText('Record');
  await player.press('Space');
  await player.frames(5);
  await player.press('KeyR');
  await expect(await player.ranking()).toHaveCount(leavings.length);
});

test('Back returns to the result that a replay was opened from, and to the room before the next', async ({
  player,
  page,
  engine,
}) => {
  await player.open();
  await player.click('Flappy Block: Escape');
  await player.settle('ready');
  await player.fly(engine);
  const { tick } = await player.finish();
  const said = await page.locator('.result').innerText();
  await player.click('More', 'Watch');
  await player.settle('replay');
  await page.goBack();
  await player.settle('over');
  expect(await player.inspect()).toMatchObject({ room: 1, tick, outcome: 'won' });
  await expect(page.locator('.result')).toHaveText(said, { useInnerText: true });

  await player.press('Space');
  await player.settle('ready');
  expect((await player.inspect()).room).toBe(2);
  await page.goBack();
  await expect.poll(async () => (await player.inspect()).room).toBe(1);

  await player.press('Escape', 'Escape');
  await expect(player.button('Flappy Block: Escape')).toBeFocused();
  await expect(player.button('Flappy Block: Escape')).toContainText(/\d stars?/);
});

test("a daily's ready screen moves on at midnight, and a run under way keeps its day", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.now = Date.parse('2030-05-04T23:59:00Z');
    Date.now = () => window.now;
  });
  const nextDay = () => page.evaluate(() => (window.now += 24 * 60 * 60 * 1000));
  const first = await player.open('game=sky-fight&seed=daily');
  await nextDay();
  await expect(page.locator('.subtitle')).toHaveText('Daily #1228, 2030-05-05');
  const second = await player.inspect();
  await nextDay();
  await player.press('Space');
  const third = await player.frames(1);
  await nextDay();
  await player.press('ArrowLeft');
  expect(new Set([first.seed, second.seed, third.seed]).size).toBe(3);
  expect(await player.frames(1)).toMatchObject({ phase: 'playing', seed: third.seed });
  // Retry doesn't throw the player into another day's level.
  await player.finish();
  await player.press('Space');
  await expect(page.locator('.subtitle')).toHaveText('Daily #1230, 2030-05-07');
});

test('an old result that Back returns to races the best since, and a ranking keeps its tabs on reload', async ({
  player,
  page,
  engine,
}) => {
  await player.open('game=flappy-block&seed=7');
  await player.press('Space');
  await player.finish();
  await player.click('More', 'Watch', 'Race');
  await player.settle('ready');
  await player.fly(engine, { untilTick: 540 });
  await player.finish();
  await page.evaluate(() => history.go(-2));
  await expect(page.locator('.result .score')).toHaveText('0 walls');
  await player.press('KeyG');
  await expect(page.locator('.ready')).toContainText('Your best was 1 wall');

  await player.ranking();
  await player.click('Escape');
  await expect(player.button('Escape')).toHaveAttribute('aria-pressed', 'true');
  await player.reload();
  await expect(player.button('Escape')).toHaveAttribute('aria-pressed', 'true');
});

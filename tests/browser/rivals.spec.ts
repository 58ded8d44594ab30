import { copiedBy, expect, freefall, savedBy, test } from './support/test';

const WORKER = '**/pilot-worker-*';

/** Hands out frames, in which no time passes, until so many ghosts are on the board. */
async function awaitGhosts(player, count) {
  await expect.poll(async () => (await player.frames(1, 0)).ghosts, { timeout: 30_000 }).toHaveLength(count);
  return (await player.inspect()).ghosts;
}

test("a daily's rivals join a run under way, and are in nothing that is sent or kept", async ({
  player,
  page,
  engine,
}) => {
  await page.addInitScript(() => (Date.now = () => Date.parse('2027-01-05T12:00Z')));
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(WORKER, (route) => released.then(() => route.continue()));
  const setup = engine.setupOf(await player.open('game=flappy-block&seed=daily'));
  await expect(page.locator('.standings li')).toHaveText([/Gold Bot.computer.\.\.\./, /Silver/, /Bronze/]);

  const { inputs } = engine.fly(setup, { untilTick: 1900 }).recording();
  await player.press('Enter');
  await player.perform(inputs.subarray(0, 200));
  release();
  // The page comes to the same runs as Node does.
  const heights = (await engine.rivalsOf(setup)).map((rival) => {
    const { world } = engine.Run.replay({ setup, inputs: rival.inputs }, 200);
    return world.components.Position.y[world.player] / engine.CELL;
  });
  expect(await awaitGhosts(player, 3)).toMatchObject(heights.map((y) => ({ y, computer: true })));
  await player.perform(inputs.subarray(200));
  await player.finish();
  await expect(page.locator('.result')).toContainText(
    /3rd of 4.*You passed Bronze Bot · To beat: Silver Bot, \d+ walls/,
  );

  const message = await copiedBy(page, async () => {
    await player.press('KeyV');
    await page.getByRole('dialog', { name: 'Your name' }).getByRole('button', { name: 'Share' }).click();
  });
  expect(message).not.toMatch(/Bot |of 4|👻/u);
  expect(freefall('verify', message.slice(message.indexOf('http')))).not.toContain('Bot');
  await expect(await player.ranking()).toHaveCount(1);
  await player.press('Escape');
  await expect(page).not.toHaveURL(/panel/);

  await player.press('KeyZ');
  await player.settle('countdown');
  await awaitGhosts(player, 3);
  await player.seconds(1.3);
  await player.finish();
  await player.press('KeyG');
  await player.settle('ready');
  expect(await awaitGhosts(player, 1)).toEqual([{ name: 'Your best', x: expect.any(Number), y: expect.any(Number) }]);

  await player.open('panel=data');
  const backup = await savedBy(page, () => player.click('Save a backup'));
  expect(backup.text).toContain('flappy-block');
  expect(backup.text).not.toContain(' Bot');
});

test('any seed can be raced against them, and play goes on if they fail to load', async ({ player, page, errors }) => {
  await page.route(WORKER, (route) => route.abort());
  const { seed } = await player.open('game=sky-fight');
  await player.press('KeyG');
  await expect(page.locator('.notice')).toContainText("rivals couldn't be fetched");
  await player.settle('ready');
  await expect(page.locator('.standings')).toHaveCount(0);
  await player.click('OK', 'Start');
  await player.finish();
  await expect(page.locator('.result')).not.toContainText('of 4');

  // Retry keeps to the level, and asks for them again.
  await page.unroute(WORKER);
  await player.press('Space');
  await awaitGhosts(player, 3);
  expect((await player.finish()).seed).toBe(seed);
  await player.click('More', 'Watch');
  await player.settle('replay');
  await page.goBack();
  await player.settle('over');
  await expect(page.locator('.result .standings li')).toHaveCount(4);
  await player.seconds(1);
  await player.press('KeyN');
  await player.settle('ready');
  await awaitGhosts(player, 3);
  expect((await player.inspect()).seed).not.toBe(seed);
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes('ERR_FAILED')));
});

import AxeBuilder from '@axe-core/playwright';
import { Player, takeOverFrames } from '../../harness/browser/player';
import { copiedBy, expect, freefall, savedBy, test } from './support/test';

const FLAPPY = { game: 'flappy-block', mode: 'classic', rules: 1 };
const SECOND = 120;

const hashOf = (message) => message.slice(message.indexOf('#challenge='));
const openLink = (player, message) => player.open('', { hash: hashOf(message), phase: 'ready' });
const ghostNames = async (player) => (await player.frames(1)).ghosts.map(({ name }) => name);

/** Runs in the page. Playwright's own clock would take the frames over. */
function setClock(time) {
  Date.now = () => Date.parse(time);
}

/** Each row as "1 Ada 3 walls", whoever is looking. */
async function leaderboardOf({ page }) {
  const rows = await page.locator('.standings li').allInnerTexts();
  return rows.map((row) => row.replace('(you)', '').replace(/\s+/g, ' '));
}

/** Follows the pilot for some seconds, and then falls. */
async function playFor(player, engine, seconds) {
  await player.fly(engine, { untilTick: seconds * SECOND });
  return player.finish();
}

function shareAs(player, name) {
  return copiedBy(player.page, async () => {
    await player.press('KeyV');
    await expect(player.page.getByRole('dialog', { name: 'Your name' })).toContainText('goes into the links');
    await player.page.keyboard.insertText(name);
    await player.press('Enter');
  });
}

/** Ghosts that follow the pilot for so many seconds each, and then fall. */
function challengeOf(engine, setup, secondsByName) {
  const { inputs } = engine.fly(setup, { untilTick: Math.max(...Object.values(secondsByName)) * SECOND }).recording();
  const runs = Object.entries(secondsByName).map(([name, seconds]) => [
    name,
    { setup, inputs: Uint8Array.of(...inputs.subarray(0, seconds * SECOND), ...new Uint8Array(5 * SECOND)) },
  ]);
  return `#challenge=${engine.challengeCodeOf(Object.fromEntries(runs))}`;
}

test('three players pass links round, two replying at once, and all end with one leaderboard', async ({
  player: ada,
  browser,
  site,
  engine,
}) => {
  const [bo, ali] = await Promise.all(
    [1, 2].map(async () => {
      const context = await browser.newContext({ serviceWorkers: 'block' });
      await context.addInitScript(takeOverFrames);
      return new Player(await context.newPage(), site);
    }),
  );

  await ada.open('game=flappy-block&seed=7');
  await playFor(ada, engine, 6);
  const first = await shareAs(ada, 'Ada');
  expect(first).toMatch(/^Freefall Arcade · Flappy Block\n\S+💥\n2 walls on try 1\. Can you beat it\?\nhttp\S+$/u);

  for (const friend of [bo, ali]) await openLink(friend, first);
  await expect(bo.page.locator('.dare')).toHaveText('Ada got 2 walls. Beat it.');
  await playFor(bo, engine, 8.5);
  await expect(bo.page.getByRole('dialog', { name: '1st of 2' })).toContainText('You passed Ada');
  const fromBo = await shareAs(bo, '<b>Bo</b>');
  expect(fromBo).toContain('3 walls on try 1. 1st of 2, beating Ada.');
  await playFor(ali, engine, 0.5);
  const fromAli = await shareAs(ali, 'علي');

  // Ada renames, and sends on what she has so far.
  await openLink(ada, fromAli);
  await ada.page.evaluate(() => localStorage.setItem('freefall-arcade:settings:1:name', '"Ada L."'));
  await openLink(ada, fromBo);
  const last = await copiedBy(ada.page, () => ada.press('KeyC'));
  await openLink(bo, last);
  await openLink(bo, fromAli);
  await openLink(ali, last);

  const leaderboard = ['1 <b>Bo</b> 3 walls', '2 Ada L. 2 walls', '3 علي 0 walls'];
  for (const player of [ada, bo, ali]) expect(await leaderboardOf(player)).toEqual(leaderboard);
  expect(JSON.parse(freefall('verify', last)).runs.map(({ name }) => name)).toEqual(['<b>Bo</b>', 'Ada L.', 'علي']);
  for (const friend of [bo, ali]) await friend.page.context().close();
});

test('a race shows its rank and ghosts, is the same on retry, and is kept apart until it is removed', async ({
  player,
  page,
  engine,
}) => {
  const link = challengeOf(engine, engine.seedSetup(FLAPPY, 7), { Ada: 8.5, Bo: 6, Cy: 0.5 });
  await player.open('', { hash: link.slice(0, -9) });
  await expect(page.getByRole('alert')).toContainText('This challenge is cut off');
  await player.click('OK', 'More', 'Challenges');
  await expect(page.getByRole('dialog')).toContainText('No challenges yet');

  await openLink(player, link);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.click('Watch');
  await player.settle('replay');
  expect(await ghostNames(player)).toEqual(['Bo', 'Cy']);
  await player.press('KeyG');
  await player.settle('ready');

  await player.fly(engine, { untilTick: 4.5 * SECOND });
  await expect(page.locator('.status')).toHaveText('3rd of 4 · To beat: Bo, 2 walls');
  await player.finish();
  expect(await leaderboardOf(player)).toEqual(['1 Ada 3 walls', '2 Bo 2 walls', '3 You 1 wall', '4 Cy 0 walls']);
  await player.press('Space');
  expect(await ghostNames(player)).toEqual(['Ada', 'Bo', 'Cy']);
  for (const [choice, names] of [
    ['Next to beat', ['Cy']],
    ['None', []],
  ]) {
    if ((await player.inspect()).phase === 'playing') await player.press('KeyP');
    await player.click('Settings', choice, /^Back/);
    await expect.poll(() => ghostNames(player)).toEqual(names);
  }

  await player.open('game=flappy-block&seed=7');
  await expect(await player.ranking()).toHaveCount(1);
  await player.open('panel=data');
  const backup = await savedBy(page, () => player.click('Save a backup'));
  await player.open('panel=challenges');
  await expect(page.getByRole('listitem')).toContainText(/Ada 3 walls, Bo 2 walls, Cy 0 walls.*You: 1 wall, 3rd of 4/);
  await player.click(/^Remove/, 'Yes, remove');
  await expect(page.getByRole('dialog')).toContainText('No challenges yet');
  await player.dropFile('backup.json', backup.text);
  await player.click(/^Race/);
  await player.settle('ready');
  expect(await leaderboardOf(player)).toHaveLength(4);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a friend's daily counts as the daily, goes to the share sheet, and shows on the title", async ({
    player,
    page,
    engine,
  }) => {
    await page.addInitScript(() => {
      window.sheet = new Promise((resolve) => {
        navigator.share = async ({ text }) => resolve(text);
      });
    });
    await page.addInitScript(setClock, '2026-12-27T12:00Z');
    const { seed } = await player.open('game=flappy-block&seed=daily');
    await openLink(player, challengeOf(engine, engine.seedSetup({ ...FLAPPY, rules: undefined }, seed), { Ada: 6 }));
    await expect(page.locator('.subtitle')).toContainText('Daily #3');
    await player.button('Start').tap();
    await player.finish();
    await player.button('Share').tap();
    await page.getByRole('dialog', { name: 'Your name' }).getByRole('button', { name: 'Share' }).tap();
    expect(await page.evaluate(() => window.sheet)).toMatch(/^Freefall Arcade · Daily #3 · Flappy Block\n.*2nd of 2/su);

    await player.button('Menu').tap();
    const today = page.getByRole('region', { name: 'Today' });
    await expect(today).toContainText(/Daily #3.*Your best: 0 walls · 1 try.*Ada 2 walls.*Streak: 1 day/);
    await player.button(/^Today: Play/).tap();
    await player.settle('ready');
    expect(await ghostNames(player)).toEqual(['Ada']);
    await player.open(`game=flappy-block&seed=${seed}`);
    expect(await ghostNames(player)).toEqual(['Ada']);
    await player.press('KeyQ');
    // One missed day is forgiven, and the daily before it can still be shared.
    await page.evaluate(setClock, '2026-12-29T00:00Z');
    await player.press('Shift');
    await expect(today).toContainText(/Daily #5.*Not played yet.*Streak: 1 day/);
    await player.button('More').tap();
    await player.button('All dailies').tap();
    await expect(player.button('Share Daily #3 · Flappy Block')).toBeVisible();
  });
});

test('Back after a reload races a removed challenge without restoring it', async ({ player, page, engine }) => {
  await openLink(player, challengeOf(engine, engine.seedSetup(FLAPPY, 7), { Ada: 0.5 }));
  await player.click('Menu', 'More', 'Challenges', /^Remove/, 'Yes, remove');
  await expect(page.getByRole('dialog')).toContainText('No challenges yet');
  await player.reload('menu');
  await page.evaluate(() => history.go(-3));
  await player.settle('ready');
  await player.click('Menu', 'More', 'Challenges');
  await expect(page.getByRole('dialog')).toContainText('No challenges yet');
});

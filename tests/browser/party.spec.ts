import AxeBuilder from '@axe-core/playwright';
import type { Player } from '../../harness/browser/player';
import { countIn, performSeats } from '../../harness/browser/seats';
import { expect, test } from './support/test';

const openParty = (player: Player, query: string) => player.open(query, { phase: 'ready', isStorageHeld: true });
const each = ({ seats }, field: string) => seats.map((seat) => seat[field]);

/** Plays on to the round's result, until that takes presses. */
async function endRound(player: Player) {
  await player.coast();
  return player.seconds(0.8);
}

/** The pilot flies one seat of a round that is counted in, and the others do nothing. */
async function winRound(player: Player, engine, seat: number, untilTick: number) {
  const state = await player.inspect();
  const { inputs } = engine.fly(engine.seedSetup(state, state.seed), { untilTick }).recording();
  const bySeat = state.seats.map((_, index) => (index === seat - 1 ? inputs : new Uint8Array()));
  await performSeats(player, bySeat, untilTick);
  return endRound(player);
}

async function expectAccessible({ page }: Player) {
  await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

const storedOn = ({ page }: Player) =>
  page.evaluate(async () => [JSON.stringify(localStorage), await indexedDB.databases()]);

// Fresh levels, and the games of a mix, are the same on every run.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    let drawn = 100;
    crypto.getRandomValues = (array) => array.fill(++drawn);
  }),
);

test('two play a match with real keys, to the podium and a rematch, and nothing is stored', async ({
  player,
  page,
  engine,
}) => {
  const ready = await openParty(player, 'game=flappy-block&seed=5&party=2');
  const stored = await storedOn(player);
  expect([ready.seed, each(ready, 'wins')]).toEqual([5, [0, 0]]);

  await countIn(player);
  expect(each(await endRound(player), 'wins')).toEqual([0, 0]);
  await expect(page.getByRole('heading', { name: 'A draw' })).toBeVisible();

  const seeds = new Set([5]);
  for (const seat of [2, 1, 2, 2]) {
    seeds.add((await countIn(player)).seed);
    const end = await winRound(player, engine, seat, 600);
    // It is over as soon as the one that is left has passed a wall.
    expect(end.seats[seat - 1]).toMatchObject({ score: 1, outcome: null });
    expect(end.seats[2 - seat]).toMatchObject({ score: 0, outcome: 'lost' });
  }
  expect([seeds.size, each(await player.inspect(), 'wins')]).toEqual([5, [1, 3]]);
  await expect(page.getByRole('heading', { name: 'Player 2 wins the match' })).toBeVisible();
  await expectAccessible(player);

  expect(each(await countIn(player), 'wins')).toEqual([0, 0]);
  expect(await storedOn(player)).toEqual(stored);
});

test('rounds that show the same things bake nothing more', async ({ player }) => {
  await openParty(player, 'game=flappy-block&party=4');
  const texturesAfterRound = async () => {
    await countIn(player);
    return (await endRound(player)).stage.textures;
  };
  // The scenery arrives when it will, so this waits for a round that adds nothing.
  let before = await texturesAfterRound();
  const growth = async () => {
    const last = before;
    before = await texturesAfterRound();
    return before - last;
  };
  await expect.poll(growth, { intervals: [0] }).toBe(0);
});

test('four play a match on boards side by side, and a pause or lost focus stops them all', async ({
  player,
  page,
  engine,
}) => {
  const ready = await openParty(player, 'game=falling-money&party=4');
  await expect(page.locator('.own-board')).toHaveCount(4);
  await countIn(player);
  await player.press('KeyA', 'ArrowRight', 'KeyJ', 'KeyJ', 'Numpad6', 'Numpad6');
  const [start] = each(ready, 'x');
  expect(each(await player.frames(4), 'x')).toEqual([start - 1, start + 1, start - 2, start + 2]);

  for (const stop of [() => player.press('KeyP'), () => page.evaluate(() => dispatchEvent(new Event('blur')))]) {
    await page.keyboard.down('KeyL');
    const { tick, seats } = await player.frames(1);
    await stop();
    expect(await player.seconds(1)).toMatchObject({ phase: 'paused', tick, seats });
    await page.keyboard.up('KeyL');
    await countIn(player);
    expect(each(await player.frames(10), 'x')).toEqual(each({ seats }, 'x'));
  }

  await player.press('Escape');
  await player.click('New match');
  for (const wins of [1, 2, 3]) {
    const state = await countIn(player);
    const { inputs } = engine.fly(engine.seedSetup(state, state.seed)).recording();
    // The others keep to the walls, out of the pilot's way.
    const held = (input) => new Uint8Array(inputs.length).fill(input);
    await performSeats(player, [held(1), held(2), held(1), inputs], inputs.length);
    const end = await endRound(player);
    expect([end.seats[3].outcome, each(end, 'wins')]).toEqual(['won', [0, 0, 0, wins]]);
  }
  await expect(page.locator('.podium li')).toHaveCount(4);
});

test('from the title, people join by their keys, see them heard, change them and play a mix', async ({
  player,
  page,
}) => {
  await player.open();
  await player.click('Party');
  await player.settle('ready');
  await player.press('KeyJ', 'Space');
  await expect(page.getByRole('alert')).toContainText('at least two');
  await player.press('Escape');
  for (const key of ['KeyA', 'KeyI']) await page.keyboard.down(key);
  await expect(page.locator('.heard')).toHaveText(['A', 'I']);
  for (const key of ['KeyA', 'KeyI']) await page.keyboard.up(key);
  await expect(page).toHaveURL(/\?party=2&debug$/);
  await expectAccessible(player);

  await player.click('Change keys', 'Player 3, Left: J');
  await player.press('KeyD');
  await expect(page.getByRole('dialog')).toContainText(`D is already Player 1's key for "Right"`);
  await player.press('KeyR', 'Escape');
  await player.click('Change game', 'Sky Fight');
  await expect(player.button('Start')).toBeFocused();
  const [start] = each(await countIn(player), 'x');
  await player.press('KeyJ');
  expect(each(await player.frames(3), 'x')).toEqual([start, start]);
  await player.press('KeyR');
  expect(each(await player.frames(3), 'x').map((x) => Math.sign(x - start))).toEqual([0, -1]);

  await player.press('KeyP');
  await player.click('New match', 'Change game', 'A mix of games');
  const { game } = await countIn(player);
  await endRound(player);
  await expect(page.getByRole('heading', { name: /^Next: / })).toBeVisible();
  expect((await countIn(player)).game).not.toBe(game);

  await page.goBack();
  await player.settle('menu');
  for (const [query, words] of [
    ['party=5', 'party size'],
    ['game=flappy-block&mode=escape&room=2&party=2', 'room "2"'],
  ]) {
    await page.goto(`${player.url}?${query}`);
    await expect(page.getByRole('alert')).toContainText(words);
  }
});

test('each pad is a seat of its own, and unplugging one stops everybody until a pad takes its place', async ({
  player,
  page,
}) => {
  const [A, START, LEFT, RIGHT] = [0, 9, 14, 15];
  const plug = (index: number, isIn = true) =>
    page.evaluate(
      ([index, isIn]) => {
        window.pads ??= [];
        window.pads[index] = isIn ? { index, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({})) } : null;
        navigator.getGamepads = () => window.pads;
        dispatchEvent(new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected'));
      },
      [index, isIn] as const,
    );
  // Connecting a pad makes the page read them all at once, so no press depends on its timer.
  const tap = (index: number, button: number) =>
    page.evaluate(
      ([index, button]) => {
        for (const pressed of [true, false]) {
          window.pads[index].buttons[button].pressed = pressed;
          dispatchEvent(new Event('gamepadconnected'));
        }
      },
      [index, button],
    );
  const [start] = each(await openParty(player, 'game=sky-fight&party=2'), 'x');
  const headings = async () => each(await player.frames(3), 'x').map((x) => Math.sign(x - start));
  await player.press('ArrowLeft');
  for (const index of [0, 1]) await plug(index);
  for (const index of [0, 1]) await tap(index, A);
  await expect(page.locator('.seat.taken')).toContainText(['Pad 1', 'Ready', 'Pad 2']);

  await player.click('Change keys');
  await countIn(player, () => tap(1, START));
  await expect(page.getByRole('dialog')).toBeHidden();
  await tap(0, LEFT);
  await player.press('ArrowRight');
  await tap(1, RIGHT);
  expect(await headings()).toEqual([-1, 1, 1]);

  await plug(1, false);
  await expect(page.getByRole('dialog')).toContainText("Player 3's pad is unplugged");
  await plug(2);
  await tap(2, A);
  expect((await player.frames(1)).phase).toBe('paused');
  await countIn(player, () => tap(2, A));
  for (const _ of [1, 2]) await tap(2, LEFT);
  expect(await headings()).toEqual([-1, 1, -1]);

  // A pad that goes between rounds holds up the next. Start works while another pad taps away.
  await player.coast();
  await plug(0, false);
  await tap(2, A);
  expect((await player.frames(1)).phase).toBe('over');
  await tap(2, START);
  await expect(page.getByRole('dialog')).toContainText("Player 1's pad is unplugged");
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('each seat has a strip, and a tap that was meant for the game leaves the result up', async ({
    player,
    page,
    engine,
  }) => {
    await page.goto(`${player.url}?party&debug`);
    await player.settle('ready');
    for (const seat of [1, 2, 4]) await player.button(`Player ${seat}: join`).tap();
    for (const [round, main] of ['Start', 'Next round', 'Next round'].entries()) {
      const state = await countIn(player, () => player.button(main).tap());
      expect(state.game).toBe('flappy-block');
      const { inputs } = engine.fly(engine.seedSetup(state, state.seed), { untilTick: 600 }).recording();
      for (let tick = 0; tick < inputs.length && (await player.inspect()).phase === 'playing'; ) {
        if (inputs[tick]) await page.touchscreen.tap(195, 560);
        const start = tick++;
        while (inputs[tick] === 0 && tick % 30 !== 0) tick++;
        await player.ticks(tick - start, 11, { isSeen: false });
      }
      const next = page.locator('[data-main]');
      await next.waitFor({ state: 'attached' });
      await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
      await next.tap({ force: true });
      const end = await player.seconds(0.8);
      expect([end.phase, each(end, 'wins')]).toEqual(['over', [0, round + 1, 0]]);
    }
    await expect(player.button('Rematch')).toBeInViewport({ ratio: 1 });

    for (const name of ['New match', 'Change game', 'Sky Fight', 'Start']) await player.button(name).tap();
    await expect(page.getByRole('alert')).toContainText('Sky Fight needs keys or a pad');
  });
});

import { copiedBy, expect, freefall, GAMES, test } from './support/test';

const SEEDED_MODES = [...GAMES.map((game) => [game, 'classic']), ['falling-money', 'rush'], ['sky-fight', 'ace']];

for (const [place, game] of GAMES.entries()) {
  test(`${game}: picked by keyboard, played to its result, verified in Node, and ranked after a reload`, async ({
    player,
    page,
    engine,
  }) => {
    await player.open();
    await player.press(...new Array(place).fill('ArrowRight'), 'Enter');
    await player.settle('ready');
    const { seed } = await player.inspect();
    expect(await player.inspect()).toMatchObject({ game, mode: 'classic' });

    const untilTick = game === 'falling-money' ? undefined : 900;
    const flown = await player.fly(engine, { untilTick });
    expect(await player.inspect()).toMatchObject({ tick: flown.world.tick, score: flown.world.score });
    const { score, tick, outcome } = await player.finish();
    expect(outcome).toBe(game === 'falling-money' ? 'won' : 'lost');
    const shown = await page.locator('.score').innerText();

    const link = await copiedBy(page, () => player.press('KeyC'));
    expect(JSON.parse(freefall('verify', link))).toMatchObject({
      game,
      mode: 'classic',
      seed,
      ticks: tick,
      score,
      outcome,
    });

    await player.reload();
    await expect(page.getByRole('dialog')).toContainText(`Record: ${shown}`);
    await expect(await player.ranking()).toContainText([shown]);
  });
}

for (const [game, mode] of SEEDED_MODES) {
  test(`${game} ${mode}: opens on a ready screen that teaches it, and simulates nothing`, async ({ player, page }) => {
    const before = await player.open(`game=${game}&mode=${mode}&seed=7`);
    await expect(page.locator('.keys')).toContainText(game === 'flappy-block' ? 'jump' : 'left');
    expect(await player.seconds(1)).toMatchObject({
      phase: 'ready',
      game,
      mode,
      seed: 7,
      tick: 0,
      // The score line gains the record whenever storage answers.
      screen: [expect.any(String), ...before.screen.slice(1)],
    });
  });
}

for (const [game, mode] of SEEDED_MODES.slice(GAMES.length)) {
  test(`${mode} is played with real keys, ranked apart from Classic, and verifies`, async ({
    player,
    page,
    engine,
  }) => {
    await player.open(`game=${game}&mode=${mode}&seed=3`);
    await player.fly(engine, { untilTick: 2400 });
    const { score, tick } = await player.finish();
    expect(tick).toBeGreaterThan(2400);
    const link = await copiedBy(page, () => player.press('KeyC'));
    expect(JSON.parse(freefall('verify', link))).toMatchObject({ mode, score, ticks: tick });

    const rows = await player.ranking();
    await expect(rows).toHaveCount(1);
    await player.click('Classic');
    await expect(page.getByText('No runs here yet')).toBeVisible();
  });
}

test('Escape opens with its story, restarts a lost room, and keeps the stars of a won one', async ({
  player,
  page,
  engine,
}) => {
  await player.open('game=flappy-block&mode=escape');
  await expect(page.getByRole('dialog')).toContainText('Bailey only lay down');
  await player.press('Space');
  await player.finish();
  await player.press('KeyR');
  expect(await player.inspect()).toMatchObject({ phase: 'ready', room: 1 });

  await player.fly(engine, { greedy: true });
  expect((await player.finish()).outcome).toBe('won');
  await expect(page.getByRole('img', { name: 'Stars: Finished, No Magic time, Every bone' })).toBeVisible();
  await player.press('KeyN');
  await player.settle('ready');
  expect((await player.inspect()).room).toBe(2);

  expect((await player.open('game=flappy-block&mode=escape')).room).toBe(2);
  await player.click('Rooms');
  await expect(page.getByRole('dialog').getByText('3 of 30 stars')).toBeVisible();
  await expect(player.button(/^3\. /)).toBeDisabled();
});

test("Escape's tenth room ends the story", async ({ player, page, engine }) => {
  await player.open('game=flappy-block&mode=escape&room=10');
  await player.fly(engine);
  await expect(page.getByRole('dialog', { name: 'Bailey is free' })).toContainText('runs home');
});

test('Space, Enter or a steering key starts a run, and the starting Space is a jump', async ({ player }) => {
  for (const [game, key, moved] of [
    ['falling-money', 'ArrowLeft', { x: -1, y: 0 }],
    ['sky-fight', 'KeyD', { x: 1, y: 0 }],
    ['sky-fight', 'Space', { x: 0, y: 0 }],
    ['flappy-block', 'Enter', { x: 0, y: 0 }],
    ['flappy-block', 'Space', { x: 0, y: -1 }],
  ] as const) {
    const before = await player.open(`game=${game}&seed=1`);
    await player.press(key);
    const after = await player.frames(6);
    expect(after.phase).toBe('playing');
    expect({ x: after.player.x - before.player.x, y: Math.sign(after.player.y - before.player.y) }).toEqual(moved);
  }
});

test('without a seed every run draws a fresh one, and with one it stays', async ({ player }) => {
  for (const [query, distinct] of [
    ['', 3],
    ['&seed=4294967295', 1],
  ] as const) {
    const seeds = new Set([(await player.open(`game=flappy-block${query}`)).seed]);
    await player.press('KeyR');
    seeds.add((await player.inspect()).seed);
    await player.press('Space');
    await player.finish();
    await player.press('Space');
    expect(await player.inspect()).toMatchObject({ phase: 'playing', tick: 0 });
    expect(seeds.add((await player.inspect()).seed).size).toBe(distinct);
  }
});

test('the result gives the best before it; a tie beats nothing, and any seed can set the record', async ({
  player,
  page,
  engine,
}) => {
  const result = page.getByRole('dialog');
  const passWalls = async (ticks) => {
    await player.press('KeyR');
    await player.fly(engine, { untilTick: ticks });
    return (await player.finish()).score;
  };
  await player.open('game=flappy-block');
  const first = await passWalls(490);
  await expect(result).toContainText('Your first record');
  expect(await passWalls(490)).toBe(first);
  await expect(result).toContainText(`Record: ${first} wall`);
  await expect(result).not.toContainText('New record');
  const second = await passWalls(760);
  await expect(result).toContainText('New record!');
  await expect(result).toContainText(`Best before: ${first} wall`);
  await expect(player.button('Clip')).toBeVisible();
  // With no record, the deeper mode is suggested by now, and the way out keeps its key under More.
  await passWalls(0);
  await expect(player.button('Try Escape')).toBeVisible();
  await player.press('KeyR');
  await expect(result).toContainText('For bronze');

  await player.open('game=flappy-block&seed=5');
  const third = await passWalls(1300);
  await expect(result).toContainText(`Best before: ${second} wall`);
  await player.open('game=flappy-block');
  await expect.poll(async () => (await player.inspect()).screen[0]).toContain(`Record: ${third}`);
});

test('a pause stops everything, Magic time too, and resuming counts in', async ({ player, page }) => {
  await player.open('game=flappy-block&seed=1');
  await player.press('Space', 'KeyS');
  await player.frames(10);
  await player.press('KeyP');
  const { tick, screen } = await player.inspect();
  expect(screen[0]).toContain('MAGIC');
  expect(await player.seconds(6)).toMatchObject({ phase: 'paused', tick, screen });
  await player.press('Escape');
  expect(await player.seconds(0.5)).toMatchObject({ phase: 'countdown', tick, screen });
  await expect(page.locator('.count')).toHaveText('2');
  expect((await player.seconds(1)).tick).toBeGreaterThan(tick);
});

test('Q leaves only when paused or over, and the mouse can do all that the keys can', async ({ player }) => {
  await player.open();
  await player.click(/^Play Sky Fight/);
  await player.settle('ready');
  await player.click('Start');
  await player.press('KeyQ');
  expect((await player.frames(2)).phase).toBe('playing');
  await player.click('Pause', 'Resume');
  await player.seconds(1.3);
  await player.finish();
  await player.click('Retry');
  await player.frames(1);
  await player.press('KeyP', 'KeyQ');
  await player.settle('menu');
});

test('the debug overlay shows the world and changes nothing, and only with it can a run be stepped, as practice', async ({
  player,
  page,
}) => {
  const play = async (overlayKeys) => {
    await player.open('game=sky-fight&seed=9');
    await player.press(...overlayKeys, 'ArrowLeft');
    const state = await player.seconds(2);
    // The first run is kept as the record, which the second shows on its top line.
    return { ...state, record: null, screen: state.screen.slice(1) };
  };
  const { stage: off, ...without } = await play([]);
  const { stage: on, ...withOverlay } = await play(['Backquote']);
  expect(withOverlay).toEqual(without);
  expect(off.overlay).toEqual([]);
  expect(on.overlay.join('\n')).toMatch(
    /seed +9\ntick +\d+\nframes\/s +10\nticks\/frame +12\.0\nsprites +\d+ \+\d+ pooled\nRowQueue #\d length +2/,
  );
  expect(on.overlay.join('\n')).toMatch(
    new RegExp(`^ENTITIES +${without.entities.total}\n.* Position +3\n.*collision +\\d+%`, 's'),
  );

  await player.press('KeyP', 'Backquote', 'Period');
  expect((await player.frames(3)).tick).toBe(without.tick);
  await player.press('Backquote', 'Period', 'Period');
  expect(await player.frames(3)).toMatchObject({ phase: 'paused', tick: without.tick + 2 });
  await player.press('KeyP');
  await player.seconds(1.3);
  await player.finish();
  await expect(page.locator('.comparison')).toHaveText("Practice isn't ranked");
});

test('inspect() exists only with ?debug, and is read-only', async ({ player, page }) => {
  await player.open('game=sky-fight');
  expect(
    await page.evaluate(() => [Reflect.set(window, 'freefall', 1), Reflect.set(window.freefall, 'inspect', 1)]),
  ).toEqual([false, false]);
  await page.goto(`${player.url}?game=sky-fight`);
  await expect(player.button('Start')).toBeVisible();
  expect(await page.evaluate(() => 'freefall' in window)).toBe(false);
});

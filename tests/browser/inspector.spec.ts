import { copiedBy, expect, test } from './support/test';

const inspectorOf = (page) => page.getByRole('region', { name: 'Inspector' });

test('the tour can be done by keyboard alone, and the inspector loads only then', async ({ player, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await player.open('game=falling-money');
  await player.open();
  expect(fetched.filter((url) => /inspector|tour/.test(url))).toEqual([]);
  await tabTo(player, player.button('How it works'));
  await player.press('Enter');
  await player.settle('replay');
  expect(fetched.filter((url) => /inspector/.test(url))).not.toEqual([]);

  const step = (name) => expect(page.getByRole('heading', { name })).toBeVisible();
  const onward = async () => {
    await tabTo(player, player.button(/^(Next|Finish)$/));
    await player.press('Space');
  };
  await step('1 of 6');
  await tabTo(player, player.button('#1 basket'));
  await player.press('Space');
  await expect(player.button('x 21 columns')).toBeVisible();
  await onward();

  await step('2 of 6');
  await player.press('Space');
  await expect(page.locator('.board-marks .lit')).toHaveCount(20);
  await onward();

  await step('3 of 6');
  await player.press('Slash');
  await expect(page.locator('.nodes li').last()).toHaveText(/tail.*just linked next: nobody/);
  await player.press('Slash');
  await expect(page.locator('.nodes li').first()).toHaveText(/just unlinked/);
  await expect(page.locator('.board-marks text')).toHaveCount(20);
  await onward();

  await step('4 of 6');
  for (const system of ['input', 'spawn', 'fall', 'collision', 'catchForPoints']) {
    expect((await player.inspect()).inspector.next).toBe(system);
    await player.press('Slash');
  }
  const change = { system: 'catchForPoints', entity: 0, component: 'World', field: 'score', from: 90, to: 100 };
  expect((await player.inspect()).inspector.changes).toContainEqual(change);
  await player.press('Period');
  await onward();

  await step('5 of 6');
  await player.press('Space');
  await expect(player.button('score (by catchForPoints) 90')).toBeVisible();
  await onward();

  await step('6 of 6');
  await tabTo(player, player.button('Switch off collision'));
  await player.press('Space', 'KeyP');
  const { player: before } = await player.seconds(3);
  await player.press('ArrowRight');
  expect(await player.frames(2)).toMatchObject({ score: 50, outcome: null, player: { x: before.x + 1 } });
  await onward();
  await player.settle('menu');
  await expect(page.locator('.shelf').first().locator('.ring')).toHaveCount(4);
  await expect(page.locator('.menu .record')).toHaveCount(0);
});

test('looking at a live run changes nothing, a step makes it practice, and an experiment is never kept', async ({
  player,
  page,
}) => {
  const look = async () => {
    await player.click('Inspect');
    await expect(inspectorOf(page)).toBeVisible();
  };
  const stateNow = async () => ({ ...(await player.frames(1)), stage: null });
  await player.open('game=sky-fight&seed=9');
  await player.press('Enter');
  await player.seconds(2);
  await player.press('KeyP', 'KeyI');
  await expect(player.button('Inspect')).toBeHidden();
  await player.press('F2');
  const paused = await stateNow();
  await look();
  await player.frames(2);
  const { x, y, width, height } = await page.locator('.board-marks rect').nth(1).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.getByRole('heading', { name: /^#\d+ enemy/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveText(/^Paused(?!.*Practice)/);
  expect(await stateNow()).toEqual(paused);

  await look();
  await player.press('Comma', 'Comma');
  await player.click('#2 spawner', 'Add a component', 'Collider');
  await expect(player.button('Collider')).toBeVisible();
  await expect(inspectorOf(page)).not.toContainText('This is another');
  await player.click('World', /^score/);
  await page.getByLabel('New score').fill('9000');
  await player.press('Enter');
  await expect(player.button('Copy a link to this moment')).toBeHidden();
  await player.press('KeyP');
  expect((await player.seconds(0.5)).score).toBeGreaterThan(9000);
  await player.press('Escape', 'Escape');
  await expect(page.getByRole('dialog')).toContainText("Practice isn't ranked");
  expect(await stateNow()).toMatchObject({ phase: 'paused', tick: paused.tick - 2 });
  await player.press('KeyP');
  await player.seconds(1.3);
  expect((await player.finish()).score).toBeLessThan(9000);
  await expect(page.locator('.comparison')).toHaveText("Practice isn't ranked");
});

test('a link opens a replay at its moment, and a value that breaks the world is undone', async ({
  player,
  page,
  engine,
}) => {
  const flown = engine.fly(engine.seedSetup({ game: 'falling-money', mode: 'rush', rules: 1 }, 1), { untilTick: 600 });
  const hash = `#replay=${engine.encodeReplay({ ...flown.recording(), speed: 100, practice: false })}`;
  await player.open('t=99999', { hash, phase: 'replay' });
  expect((await player.frames(3)).tick).toBe(600);
  await player.open('t=2.5', { hash, phase: 'replay' });
  expect((await player.frames(3)).tick).toBe(300);
  await player.press('Space');
  await player.ticks(60);
  await player.click('Copy or save');
  await player.seconds(1);
  const moment = await copiedBy(page, () => player.click('Copy link to this moment'));
  expect(moment).toContain(`${player.url}?t=3#replay=FFR`);
  await player.open('t=soon', { hash });
  await expect(page.getByRole('alert')).toContainText('The time "soon" is not a number of seconds.');
  await player.open('t=2.5', { hash, phase: 'replay' });
  await player.press('KeyI');
  await expect(inspectorOf(page)).toBeVisible();
  await player.press('ArrowRight');
  await expect(player.button('One tick back')).toBeFocused();
  await player.click('Run until', 'caught');
  await expect.poll(async () => (await player.inspect()).inspector.next).toBe('score');
  const { tick, screen } = await player.inspect();
  const link = new URL(await copiedBy(page, () => player.press('KeyC')));

  await player.open(link.search.slice(1), { hash: link.hash, phase: 'replay' });
  expect(await player.inspect()).toMatchObject({ tick, screen, inspector: { next: 'score' } });
  await player.click('#1 basket', /^ink/);
  await page.getByLabel('New ink').fill('no such ink');
  await player.press('Enter');
  await player.frames(2);
  await expect(page.getByRole('alert')).toContainText(/You changed Glyphs.ink of #1, .* That change is undone/);
  await player.click('OK', 'Close');
  expect(await player.frames(2)).toMatchObject({ phase: 'replay', tick });
  expect(page.url()).not.toContain('inspect');
});

async function tabTo(player, control) {
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await player.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

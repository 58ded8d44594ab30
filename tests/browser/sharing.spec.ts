import { copiedBy, expect, freefall, savedBy, test } from './support/test';

function codeOf(engine, game, untilTick, marks = { speed: 100, practice: false }) {
  const run = engine.fly(engine.seedSetup({ game, mode: 'classic', rules: 1 }, 11), { untilTick });
  return { run, code: engine.encodeReplay({ ...run.recording(), ...marks }) };
}

test('a link plays its run, with pause, rates and seeking, and enters no ranking', async ({ player, page, engine }) => {
  const { run, code } = codeOf(engine, 'sky-fight', 4000);
  await player.open('', { hash: `#replay=${code}`, phase: 'replay' });
  for (const [rate, ticks] of [
    ['0.25x', 30],
    ['8x', 960],
  ] as const) {
    await player.click(rate);
    const { tick } = await player.inspect();
    expect(Math.abs((await player.seconds(1)).tick - tick - ticks)).toBeLessThanOrEqual(1);
  }
  await player.press('KeyP');
  const seek = async (tick) => {
    await page.getByRole('slider').fill(String(tick));
    return player.seconds(0.2);
  };
  const early = await seek(500);
  expect(early.tick).toBe(500);
  expect(await seek(4000)).toMatchObject({ tick: 4000, score: run.world.score });
  expect((await seek(500)).screen).toEqual(early.screen);
  await player.press('ArrowRight');
  expect((await player.inspect()).tick).toBe(1100);
  await player.open('game=sky-fight');
  await expect(await player.ranking()).toHaveCount(0);
});

test('a link that a chat has mangled opens; a cut or altered one gets a message and the menu', async ({
  player,
  page,
  engine,
}) => {
  const { code } = codeOf(engine, 'flappy-block', 1200);
  await player.open('', {
    hash: `#replay=${code.slice(0, 20)} ${code.slice(20, 40)}%0A${code.slice(40)}.`,
    phase: 'replay',
  });
  for (const hash of [`#${code}`, `#replay%3D${code}`]) await player.open('', { hash, phase: 'replay' });
  for (const broken of [code.slice(0, -9), code.slice(0, 15) + (code[15] === 'x' ? 'y' : 'x') + code.slice(16), '']) {
    await page.evaluate((hash) => location.assign(hash), `#replay=${broken}`);
    await expect(page.getByRole('alert')).toContainText(/replay|link/i);
    await player.settle('menu');
  }
});

test('a race is run beside a ghost, marks an easier run wherever it appears, and says who won', async ({
  player,
  page,
  engine,
}) => {
  const { run, code } = codeOf(engine, 'falling-money', undefined, { speed: 50, practice: true });
  const marked = 'The ghost (practice, 50% speed)';
  await player.open('', { hash: `#replay=${code}`, phase: 'replay' });
  await player.press('KeyG');
  await player.settle('ready');
  await expect(page.getByRole('dialog')).toContainText(`${marked} won in`);
  await player.press('Enter');
  await player.ticks(run.world.tick - 1);
  const { seed, player: own, ghost, ghosts } = await player.inspect();
  expect(seed).toBe(11);
  expect(ghost).not.toEqual(own);
  expect(ghosts).toEqual([{ name: 'The ghost', ...ghost }]);
  await expect(page.locator('.status')).toContainText(`${marked} is ahead`);
  await player.finish();
  await expect(page.getByRole('dialog', { name: `${marked} won the race` })).toContainText(marked);
  await expect(page.getByRole('status')).toContainText(`${marked} won the race`);
});

test('G races your best on the same level, and a ranking row offers all four ways to share', async ({
  player,
  page,
  engine,
}) => {
  const { run } = codeOf(engine, 'flappy-block', 760);
  await player.open('game=flappy-block&seed=11');
  await player.press('Enter');
  await player.perform(run.recording().inputs);
  const best = await player.finish();
  await player.press('Space');
  await player.finish();
  await player.press('KeyG');
  await player.settle('ready');
  await player.press('Space');
  await player.finish();
  await expect(page.getByRole('dialog')).toContainText(`Your best was ${best.score} walls`);

  await expect(await player.ranking()).toHaveCount(3);
  const link = await copiedBy(page, () => player.click('Actions, rank 1', 'Copy link'));
  const file = await savedBy(page, () => player.click('Actions, rank 1', 'Save file'));
  for (const source of [link, file.path]) expect(JSON.parse(freefall('verify', source)).score).toBe(best.score);
  await player.click('Actions, rank 1', 'Race');
  await player.settle('ready');
  await player.ranking();
  await player.click('Actions, rank 1', 'Watch');
  await player.settle('replay');
  await player.open();
  await player.dropFile(file.name, file.text);
  await player.settle('replay');

  await player.open('panel=courses');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.click('Open a course file')]);
  await chooser.setFiles(file.path);
  await player.settle('replay');
});

test('Retry after racing your best is the same race, even on a level that was drawn afresh', async ({ player }) => {
  const { seed } = await player.open('game=flappy-block');
  await player.press('Space');
  await player.finish();
  await player.press('KeyG');
  await player.settle('ready');
  await player.press('Space');
  await player.finish();
  await player.press('Space');
  expect(await player.inspect()).toMatchObject({ phase: 'playing', seed, ghosts: [{ name: 'Your best' }] });
});

test("a stored run that doesn't play back to its result is reported", async ({ player, page, engine }) => {
  const { run } = codeOf(engine, 'sky-fight', 200);
  run.world.score += 1000;
  const stored = engine.storedRunOf(run, { speed: 100, par: 0, date: 0, origin: 'fresh', name: '' });
  await player.open('game=sky-fight&seed=11');
  await player.dropFile('backup.json', await engine.backupFile({ runs: [stored] }).text());
  await expect(page.locator('.facts')).toContainText('Record');
  await player.ranking();
  await player.click('Actions, rank 1', 'Watch');
  await expect(page.getByRole('alert')).toContainText(/play.* back|result/);
});

test('where the browser refuses to copy, the link is shown to be copied by hand', async ({ player, page }) => {
  await player.open('game=flappy-block');
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    document.execCommand = () => false;
  });
  await player.press('Space');
  await player.finish();
  await player.press('KeyC');
  await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveValue(/#replay=/);
});

test('a run too long for a link is saved as a file', async ({ player, page, engine }) => {
  const setup = engine.courseSetup({
    name: 'Long',
    walls: Array.from({ length: 2000 }, (_, index) => {
      const noise = Math.floor(Math.abs(Math.sin(index + 1)) * 1e12);
      return {
        gap: 10 + (noise % 13),
        height: 3 + (noise % 14),
        spacing: 10 + (noise % 239),
        blackBox: noise % 3 === 0,
        bone: 1 + (noise % 29),
      };
    }),
  });
  const long = engine.encodeReplay({ setup, inputs: new Uint8Array(10), speed: 100, practice: false });
  await player.open('', { hash: `#replay=${long}`, phase: 'replay' });
  const file = await savedBy(page, () => player.press('KeyC'));
  await expect(page.getByRole('alert')).toContainText('too long for a link');
  expect(JSON.parse(freefall('verify', file.path)).ticks).toBe(10);
});

test('Z rewinds three seconds into practice, which is not ranked', async ({ player, page }) => {
  await player.open('game=sky-fight&seed=11');
  await player.press('Space');
  const lost = await player.finish();
  await player.press('KeyZ');
  expect(await player.frames(1)).toMatchObject({ phase: 'countdown', tick: Math.max(0, lost.tick - 360) });
  await page.keyboard.down('ArrowLeft');
  await player.seconds(1.3);
  await expect(page.locator('.status')).toHaveText('Practice');
  expect((await player.finish()).score).toBeGreaterThan(lost.score);
  await expect(await player.ranking()).toContainText([`${lost.score} m`]);
  await expect(page.locator('.ranking li')).toHaveCount(1);
});

test('W shows the pilot escaping beside the crash, says what to do differently, and offers that level again', async ({
  player,
  page,
}) => {
  // A fresh level is then seed 11, and the next would be 12.
  await page.addInitScript(() => {
    let seed = 11;
    crypto.getRandomValues = (values) => values.fill(seed++);
  });
  await player.open('game=sky-fight');
  await player.press('Space');
  const lost = await player.finish();
  await player.press('KeyW');
  await expect(page.getByRole('heading', { name: /left|right/ })).toBeVisible();
  await expect(page.locator('.replay-bar')).toContainText(/The last way out was 0\.\d\d s before the end/);
  const escaped = await player.seconds(10);
  expect(escaped).toMatchObject({ phase: 'replay', outcome: null, ghost: lost.player });
  expect(escaped.tick).toBeGreaterThan(lost.tick);
  await player.press('KeyQ');
  expect(await player.frames(1)).toMatchObject({ phase: 'over', tick: lost.tick, outcome: 'lost' });
  await player.press('KeyW');
  await player.click('Try this level');
  expect(await player.frames(1)).toMatchObject({ phase: 'ready', seed: lost.seed });
});

test("in Rush, a rewind lands before the last way out or at the shift's start, and then further back", async ({
  player,
  page,
}) => {
  await player.open('game=falling-money&mode=rush&seed=2');
  await player.press('Space');
  const lost = await player.finish();
  await player.press('KeyW');
  const title = await page
    .locator('.replay-bar')
    .getByText(/last way out/)
    .innerText();
  const wayOutTick = lost.tick - 120 * Number(/[\d.]+/.exec(title)[0]);
  await player.press('KeyZ');
  await player.settle('countdown');
  const { tick } = await player.inspect();
  expect(tick).toBeLessThan(wayOutTick);
  await player.press('KeyZ');
  expect((await player.inspect()).tick).toBe(tick - 360);

  // From here on the pilot finds no way out.
  await page.evaluate(() => {
    window.Worker = class extends EventTarget {
      postMessage = () => this.dispatchEvent(new MessageEvent('message', { data: { answer: null } }));
      terminate = () => {};
    };
  });
  await player.press('KeyR', 'Space');
  await player.finish();
  await player.press('KeyW');
  await player.click('Restart the shift');
  expect(await player.inspect()).toMatchObject({ phase: 'countdown', tick: 0 });
});

test('an impossible course, titled like a backup, is warned of, and has no way out', async ({
  player,
  page,
  engine,
}) => {
  await player.open();
  const walls = [
    { gap: 16, height: 12, spacing: 40 },
    { gap: 29, height: 3, spacing: 10 },
  ];
  await player.dropFile(
    'trap.csv',
    `{WIP}\ngap,height,spacing\n${walls.map((wall) => Object.values(wall)).join('\n')}`,
  );
  await expect(page.getByRole('alert')).toContainText("can't pass wall 2");
  const course = { name: '{WIP}', walls: walls.map((wall) => ({ ...wall, blackBox: false, bone: null })) };
  await player.press('Enter');
  await player.perform(engine.fly(engine.courseSetup(course)).recording().inputs);
  await player.finish();
  await player.press('KeyW');
  await expect(page.getByRole('alert')).toContainText('no way out');
});

test("the daily is one level for a UTC date, with today's best, the time left and a text to copy", async ({
  player,
  page,
  engine,
}) => {
  const openAt = async (time) => {
    await page.addInitScript((now) => {
      Date.now = () => now;
    }, Date.parse(time));
    return (await player.open('game=flappy-block&seed=daily')).seed;
  };
  const seed = await openAt('2030-05-04T00:00:00Z');
  await player.fly(engine, { untilTick: 490 });
  await player.finish();
  expect(
    await copiedBy(page, () => player.click('Share').then(() => page.getByRole('textbox').press('Enter'))),
  ).toMatch(/^Freefall Arcade · Daily #1227 · Flappy Block\n.+\n1 wall on try 1.*\nhttp.*#challenge=/);
  expect(await openAt('2030-05-04T22:30:00Z')).toBe(seed);
  await expect(page.getByRole('dialog')).toContainText("Today's best: 1 wall · Next daily in 1 hour 30 minutes");
  expect(await openAt('2030-05-05T00:00:00Z')).not.toBe(seed);
});

test('a seeded level saved as a course comes back through the picker, is remembered, and can be won', async ({
  player,
  page,
  engine,
}) => {
  const seeded = await player.open('game=flappy-block&seed=11');
  await player.click('More', 'Courses');
  const saved = await savedBy(page, () => player.click('Save a level to edit'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.click('Open a course file')]);
  await chooser.setFiles({
    name: saved.name,
    mimeType: 'text/csv',
    buffer: Buffer.from(saved.text.split('\n').slice(0, 4).join('\n')),
  });
  await expect(page).toHaveURL(/course=/);
  await player.reload();
  expect((await player.inspect()).screen.slice(1)).toEqual(seeded.screen.slice(1));
  await player.press('Enter');
  await player.perform(codeOf(engine, 'flappy-block', 760).run.recording().inputs);
  expect(await player.finish()).toMatchObject({ outcome: 'won', score: 2 });
});

test('a wrong or oversized file gets a message that names the cause, and the run is still there', async ({
  player,
  page,
}) => {
  await player.open('game=sky-fight&seed=11');
  await player.press('Space');
  const { tick } = await player.seconds(1);
  for (const [name, content, message] of [
    ['photo.png', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0, 0, 1]), /text/],
    ['deep.csv', 'gap\n16\n99\n', /line 3, column 1/i],
    ['huge.csv', '16\n'.repeat(400_000), /1 MB/],
    ['other.json', '{"hello":1}', /backup/],
  ] as const) {
    await player.dropFile(name, content);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(await player.inspect()).toMatchObject({ phase: 'paused', tick });
});

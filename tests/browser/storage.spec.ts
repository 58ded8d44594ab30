import { readFileSync } from 'node:fs';
import { Player } from './support/player';
import { expect, savedBy, test } from './support/test';

async function fallToTheFloor(player, options?) {
  await player.press('KeyR', 'Space');
  return player.finish(options);
}

function backupOf(engine, count, name = '') {
  const runs = Array.from({ length: count }, (_, seed) => {
    const run = engine.Run.replay({
      setup: engine.newSetup({ game: 'sky-fight', mode: 'classic' }, { seed }),
      inputs: new Uint8Array(9000),
    });
    return engine.storedRunOf(run, { speed: 100, par: 0, date: 1e12 + seed, origin: 'fresh', name });
  });
  return engine.writeBackup({ runs, courses: [], settings: {} });
}

for (const [what, sabotage] of [
  [
    'refused',
    () => {
      const refuse = () => {
        throw new DOMException('No', 'SecurityError');
      };
      for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: refuse });
    },
  ],
  [
    'full',
    () => {
      IDBObjectStore.prototype.add =
        IDBObjectStore.prototype.put =
        Storage.prototype.setItem =
          () => {
            throw new DOMException('Full', 'QuotaExceededError');
          };
    },
  ],
] as const) {
  test(`with storage ${what}, everything plays under a notice`, async ({ player, page }) => {
    await page.addInitScript(sabotage);
    await player.open('game=flappy-block');
    await player.press('KeyM');
    await fallToTheFloor(player, { isStored: false });
    await expect(page.getByText(/scores aren't being kept/i)).toBeVisible();
    await player.press('KeyG');
    await player.settle('ready');
    await player.dropFile('mine.csv', 'gap\n16\n');
    await expect(page.getByRole('dialog')).toContainText('mine');
  });
}

test('two tabs keep both their runs', async ({ player, context, engine }) => {
  const other = new Player(await context.newPage(), player.url);
  await other.open('game=flappy-block');
  const { seed } = await player.open('game=flappy-block');
  await player.press('Enter');
  await player.perform(
    engine.fly(engine.newSetup({ game: 'flappy-block', mode: 'classic' }, { seed }), { untilTick: 490 }).recording()
      .inputs,
  );
  await player.finish();
  await other.press('Space');
  await other.finish();
  await expect(other.page.getByRole('dialog')).toContainText('Record: 1 wall');
  await other.reload();
  await expect(await other.ranking()).toContainText(['1 wall', '0 walls']);
});

test('closing the tab as a result appears loses no earlier run', async ({ player, context }) => {
  await player.open('game=flappy-block');
  await fallToTheFloor(player);
  await fallToTheFloor(player);
  await player.press('Space');
  await player.coast();
  await player.page.close();
  const next = new Player(await context.newPage(), player.url);
  await next.open('game=flappy-block');
  expect(await (await next.ranking()).count()).toBeGreaterThanOrEqual(2);
});

test('persistent storage is asked for once there is something to keep', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => Boolean(++window.asked);
  });
  await player.open('game=flappy-block');
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await fallToTheFloor(player);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test('a ranking pages both ways by keyboard, charts recent runs, and keeps a name as text', async ({
  player,
  page,
  engine,
}) => {
  const name = '=<i>犬</i>';
  await player.open('game=sky-fight');
  await player.dropFile('backup.json', backupOf(engine, 20, name));
  await expect(page.getByText('Imported 20 new runs')).toBeVisible();
  const rows = await player.ranking();
  await expect(page.getByText('Page 1 of 3')).toBeVisible();
  await expect(page.locator('.chart')).toContainText('Last 20 runs');
  await expect(rows.first()).toContainText(name);
  const firstPage = await rows.allInnerTexts();

  await player.button('Next').focus();
  for (const [number, length] of [
    [2, 8],
    [3, 4],
  ]) {
    await player.press('Enter');
    await expect(page.getByText(`Page ${number} of 3`)).toBeVisible();
    await expect(rows).toHaveCount(length);
  }
  await player.press('ArrowLeft');
  for (const number of [2, 1]) {
    await player.press('Enter');
    await expect(page.getByText(`Page ${number} of 3`)).toBeVisible();
  }
  expect(await rows.allInnerTexts()).toEqual(firstPage);

  const { text } = await savedBy(page, () => player.click('Export CSV'));
  expect(text.trim().split('\n')).toHaveLength(21);
  expect(text).toContain(`'${name}`);
});

test('a backup brings back runs, courses and settings after erasing, and importing twice adds nothing', async ({
  player,
  page,
}) => {
  await player.open('panel=data');
  await page.evaluate(() => localStorage.setItem('another-app', 'kept'));
  await page.getByRole('textbox', { name: 'Your name' }).fill('Зоя');
  await player.dropFile('dock.csv', 'The dock\ngap\n16\n');
  await player.settle('ready');
  await fallToTheFloor(player);
  await player.open('panel=data');
  const backup = await savedBy(page, () => player.click('Save a backup'));

  await player.click('Erase everything', 'No, keep it');
  await expect(page.getByRole('textbox')).toHaveValue('Зоя');
  await player.click('Erase everything', 'Yes, erase');
  await expect(page.getByRole('textbox')).toHaveValue('');
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ 'another-app': 'kept' });

  const whole = readFileSync(backup.path);
  for (const [buffer, message] of [
    [whole.subarray(0, -40), /damaged|cut/],
    [whole, 'Imported 1 new run and 1 new course'],
    [whole, 'Imported 0 new runs and 0 new courses'],
  ] as const) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.click('Import a backup')]);
    await chooser.setFiles({ name: backup.name, mimeType: 'application/json', buffer });
    await expect(page.locator('.notice')).toContainText(message);
  }
  await player.open('game=flappy-block');
  await player.click('Courses', 'Ranking of The dock');
  await expect(page.locator('.ranking li')).toContainText(['Зоя']);
});

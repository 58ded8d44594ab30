import { readFileSync } from 'node:fs';
import { Player } from '../../harness/browser/player';
import { writeReleasedDatabase } from './support/released-database';
import { expect, savedBy, test } from './support/test';

const SKY_FIGHT = { game: 'sky-fight', mode: 'classic' };

async function fallToTheFloor(player, options?) {
  await player.press('KeyR', 'Space');
  return player.finish(options);
}

/** Sky Fight runs without a key pressed, on seeds from 0 up. */
function backupOf(engine, count, facts = {}) {
  const played = Array.from({ length: Math.min(count, 20) }, (_, seed) =>
    engine.Run.replay({ setup: engine.seedSetup(SKY_FIGHT, seed), inputs: new Uint8Array(9000) }),
  );
  const runs = Array.from({ length: count }, (_, index) =>
    engine.storedRunOf(played[index % played.length], {
      ...{ speed: 100, par: 0, date: 1e12 + index, origin: 'fresh', name: '' },
      ...facts,
    }),
  );
  return engine.finishJob(engine.writeBackup({ holdings: engine.holdingsOf({ runs }), settings: {} })).text();
}

async function reopen({ page, url }, query, options?) {
  const next = new Player(await page.context().newPage(), url);
  await next.open(query, options);
  return next;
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
    await expect(page.getByText(/runs and courses (aren't being kept|will be lost)/)).toBeVisible();
    await player.press('KeyG');
    await player.settle('ready');
    await player.dropFile('mine.csv', 'gap\n16\n');
    await expect(page.getByRole('dialog')).toContainText('mine');
  });
}

test('two tabs keep both their runs, and a run of nothing gets no place', async ({ player, engine }) => {
  const other = await reopen(player, 'game=flappy-block');
  await player.open('game=flappy-block');
  await player.fly(engine, { untilTick: 490 });
  await player.finish();
  await expect(other.page.getByRole('dialog')).toContainText('Record: 1 wall');
  await other.press('Space');
  await other.finish();
  await expect(other.page.getByRole('dialog')).toContainText('Record: 1 wall');
  await other.reload();
  await expect(await other.ranking()).toContainText([/^11 wall/, /^0 walls/]);
});

test('a list of courses is read in one pass, and once more for each edit in another tab', async ({
  player,
  page,
  engine,
}) => {
  const draft = { name: 'Dock', walls: [[16, 9, 40, 0, 0]] };
  const entries = Array.from({ length: 100 }, (_, id) => ({
    id: `${id}`,
    kind: 'course',
    draft,
    revisions: [],
    date: 1,
    win: null,
  }));
  await page.addInitScript(() => {
    window.passes = 0;
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (range, count) {
      if (this.name === 'entries' && !range) window.passes++;
      return getAll.call(this, range, count);
    };
  });
  await player.open('game=flappy-block');
  await player.dropFile('backup.json', await engine.backupFile({ entries }).text());
  await expect(page.getByText('100 new courses')).toBeVisible();
  await player.click('More', 'Courses');
  await expect(page.locator('.courses li')).toHaveCount(20);
  expect(await page.evaluate(() => window.passes)).toBe(1);

  const other = await reopen(player, 'game=flappy-block&edit=50', { phase: 'editing' });
  await other.press(...'a'.repeat(10));
  await expect(page.locator('.courses li').first()).toContainText('11 walls');
  expect(await page.evaluate(() => window.passes)).toBeLessThanOrEqual(11);
});

test('a run is kept if its tab closes mid-run past the record, or before the database hears of it', async ({
  player,
  engine,
}) => {
  await player.open('game=flappy-block');
  await player.fly(engine, { untilTick: 490 });
  await player.page.close({ runBeforeUnload: true });

  const second = await reopen(player, 'game=flappy-block');
  await expect(second.page.getByRole('dialog')).toContainText('Record: 1 wall');
  await second.page.evaluate(() => {
    IDBIndex.prototype.getAllKeys = () => new Promise(() => {});
  });
  await second.press('Space');
  await second.coast();
  await second.page.close();
  await expect(await (await reopen(player, 'game=flappy-block')).ranking()).toContainText([
    /1 wall.*unfinished/,
    '0 walls',
  ]);
});

test("wins are stored while the pilot's code hangs, and get their par on the next visit", async ({
  player,
  page,
  engine,
}) => {
  await page.route(/\/assets\/pilot-[^/]*$/, () => {});
  await player.open('game=falling-money&seed=2026');
  for (const _ of [1, 2]) {
    await player.press('KeyR');
    await player.fly(engine);
    await player.finish();
  }
  await expect(page.getByRole('dialog')).not.toContainText('(par');
  await page.close();
  await expect(await (await reopen(player, 'game=falling-money')).ranking()).toContainText(['(par)', '(par)']);
});

test('an import shows progress, warns on leaving, and loses no run played meanwhile', async ({
  player,
  page,
  engine,
}) => {
  await player.open('game=flappy-block');
  // The import's transaction stays open for as long as it has a request under way.
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (row) {
      const keepBusy = () => this.count().addEventListener('success', keepBusy);
      keepBusy();
      window.isImporting = true;
      IDBObjectStore.prototype.add = add;
      return add.call(this, row);
    };
  });
  await player.dropFile('backup.json', await backupOf(engine, 3));
  await page.waitForFunction(() => window.isImporting, null, { polling: 20 });
  await expect(page.getByRole('progressbar', { name: 'Importing the backup' })).toBeVisible();
  for (const _ of [1, 2]) await fallToTheFloor(player, { isStored: false });
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.accept();

  const next = await reopen(player, 'game=flappy-block');
  await expect(await next.ranking()).toHaveCount(2);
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

test('a ranking pages by keyboard, is where it was after Watch and Back, and keeps a name as text', async ({
  player,
  page,
  engine,
}) => {
  const name = '=<i>犬</i>';
  await player.open('game=sky-fight');
  await player.dropFile('backup.json', await backupOf(engine, 20, { name }));
  await expect(page.getByText('Imported 20 new runs')).toBeVisible();
  await player.dropFile('slow.json', await backupOf(engine, 9, { speed: 70 }));
  await expect(page.getByText('Imported 9 new runs')).toBeVisible();
  const rows = await player.ranking();
  await expect(page.getByRole('group', { name: 'Game speed' }).getByRole('button')).toHaveText([
    '70% speed',
    '100% speed',
  ]);
  await expect(player.button('Previous')).toBeDisabled();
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
  await expect(player.button('Next')).toBeDisabled();
  await expect(player.button('Previous')).toBeFocused();
  for (const number of [2, 1]) {
    await player.press('Enter');
    await expect(page.getByText(`Page ${number} of 3`)).toBeVisible();
  }
  expect(await rows.allInnerTexts()).toEqual(firstPage);

  const { text } = await savedBy(page, () => player.click('Export CSV'));
  expect(text.trim().split('\n')).toHaveLength(21);
  expect(text).toContain(`'${name}`);

  await player.click('70% speed');
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
  await player.click('Next', 'Actions, rank 9', 'Watch');
  await player.settle('replay');
  await page.goBack();
  await expect(page.getByText('Page 2 of 2')).toBeVisible();
  await expect(player.button('70% speed')).toHaveAttribute('aria-pressed', 'true');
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

  await expect(page.getByText(/Safari deletes it after seven days/)).toBeVisible();
  await player.button('Erase everything').dblclick();
  await player.click('No, keep it');
  await expect(page.getByRole('textbox')).toHaveValue('Зоя');
  await player.click('Erase everything', 'Yes, erase');
  await expect(page.getByRole('textbox')).toHaveValue('');
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ 'another-app': 'kept' });

  const whole = readFileSync(backup.path);
  for (const [buffer, message] of [
    [whole.subarray(0, -40), /damaged|cut/],
    [whole, 'Imported 1 new run and 1 new course'],
    [whole, 'Imported 0 new runs'],
  ] as const) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.click('Import a backup')]);
    await chooser.setFiles({ name: backup.name, mimeType: 'application/json', buffer });
    await expect(page.locator('.notice:not(.work)')).toContainText(message);
  }
  await player.open('game=flappy-block');
  await player.click('More', 'Courses', 'More for The dock', 'Ranking');
  await expect(page.locator('.ranking li')).toContainText(['Зоя']);
});

test("the first release's database is upgraded in the browser, with its records", async ({ player, page }) => {
  await writeReleasedDatabase(player);
  await player.open('game=flappy-block');
  await expect(await player.ranking()).toContainText(['174 walls']);
  await player.click('The loading dock');
  await expect(page.locator('.ranking li')).toContainText(['3 walls']);
  await player.click('Actions, rank 1', 'Race');
  await expect(page.getByRole('dialog')).toContainText('Beat it');
});

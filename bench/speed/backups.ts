import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type Rig, withPlayer } from '../../harness/browser/launch';
import { backupOfRuns } from './rankings';
import type { Row } from './row';

const LONGEST_TASK_MS = 100;
const PATIENCE = { timeout: 600_000 };
/** Over a ready screen. The title would still be starting its cabinets, and those tasks would be timed too. */
const DATA_PANEL = 'game=sky-fight&panel=data';

/** The longest task on the page's main thread, by the clock. The browser reports only those of 50 ms or more. */
export async function timed(page: Page, what: string, work: () => Promise<unknown>): Promise<Row> {
  // Playwright's first search of a page is a long task of its own.
  await page.getByRole('button').count();
  const watch = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    return { tasks, observer };
  });
  const startMs = performance.now();
  await work();
  const elapsed = `${((performance.now() - startMs) / 1000).toFixed(1)} s in all`;
  const longest = await watch.evaluate(({ tasks, observer }) => {
    tasks.push(...observer.takeRecords());
    observer.disconnect();
    return Math.max(0, ...tasks.map(({ duration }) => duration));
  });
  return {
    what,
    measured: `longest task ${longest === 0 ? 'under 50' : longest.toFixed(0)} ms, of ${elapsed}`,
    target: `no task over ${LONGEST_TASK_MS} ms`,
    holds: longest <= LONGEST_TASK_MS,
  };
}

/** Chooses a file to import, and waits for the notice that says how it went. */
async function importFile(page: Page, path: string, notice: RegExp): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Import a backup').click()]);
  await chooser.setFiles(path);
  await page.getByText(notice).waitFor(PATIENCE);
}

async function roundTrip(rig: Rig, folder: string, count: number, inputsLength?: number): Promise<Row[]> {
  const path = join(folder, 'backup.json');
  writeFileSync(path, await backupOfRuns(count, inputsLength).text());
  const runs = `${count.toLocaleString('en-US')} runs`;
  const size = `${runs}, ${(statSync(path).size / 2 ** 20).toFixed(0)} MB`;
  return withPlayer(rig, { byHand: true }, async (player) => {
    const { page } = player;
    await player.open(DATA_PANEL);
    return [
      await timed(page, `Importing ${size}`, () => importFile(page, path, /^Imported/)),
      await timed(page, `Saving ${size}`, async () => {
        await player.click('Save a backup');
        await page.getByText(`Saved ${runs}`).waitFor(PATIENCE);
      }),
    ];
  });
}

async function nestedFile(rig: Rig, folder: string): Promise<Row> {
  const path = join(folder, 'nested.json');
  writeFileSync(path, Buffer.alloc(120 * 2 ** 20, '['));
  return withPlayer(rig, { byHand: true }, async (player) => {
    await player.open(DATA_PANEL);
    return timed(player.page, 'Refusing 120 MB of `[`', () => importFile(player.page, path, /nested more than/));
  });
}

export async function backups(rig: Rig): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'freefall-bench-'));
  try {
    return [
      ...(await roundTrip(rig, folder, 20_000)),
      // Each has as many key presses as two hours of play.
      ...(await roundTrip(rig, folder, 3_000, 48_000)),
      await nestedFile(rig, folder),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

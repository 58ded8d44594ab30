import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type Rig, type Row, withPlayer } from './harness';
import { backupOfRuns } from './rankings';

const LONGEST_TASK_MS = 100;
const PATIENCE = { timeout: 600_000 };

/** The tasks of the page's main thread are timed in processor time, which a busy machine doesn't stretch. */
export async function timed(page: Page, what: string, work: () => Promise<unknown>): Promise<Row> {
  // Playwright's first search of a page is a long task of its own.
  await page.getByRole('button').count();
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mainThreads = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid));
  const tasksMs: number[] = traceEvents
    .filter(({ name, tid, tdur }) => name === 'RunTask' && mainThreads.has(tid) && tdur)
    .map(({ tdur }) => tdur / 1000);
  const [total, longest] = [tasksMs.reduce((sum, ms) => sum + ms), tasksMs.reduce((most, ms) => Math.max(most, ms))];
  return {
    what,
    measured: `longest task ${longest.toFixed(0)} ms, of ${(total / 1000).toFixed(1)} s in all`,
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
    await player.open('panel=data');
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
    await player.open('panel=data');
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

import { type Rig, withPlayer } from '../../harness/browser/launch';
import type { Player } from '../../harness/browser/player';
import { seedSetup } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { finishJob } from '../../src/core/job';
import { writeBackup } from '../../src/records/backup/write-backup';
import { holdingsFrom } from '../../src/records/collections';
import { storedRunOf } from '../../src/records/stored-run';
import { Run } from '../../src/runs/run';
import type { Row } from './row';

const RUN_COUNT = 20_000;
const VISITS = 9;

/** Sky Fight runs, all in one ranking. `inputsLength` pads their key presses, which an import doesn't replay. */
export function backupOfRuns(count: number, inputsLength = 0): Blob {
  const played = Array.from({ length: 200 }, (_, seed) =>
    Run.replay({ setup: seedSetup({ game: 'sky-fight', mode: 'classic' }, seed), inputs: new Uint8Array(20_000) }),
  );
  const runs = Array.from({ length: count }, (_, index) => ({
    ...storedRunOf(played[index % played.length], {
      speed: 100,
      par: 0,
      date: 1e12 + index,
      origin: 'fresh',
      name: '',
    }),
    inputs: 'A'.repeat(inputsLength),
  }));
  return finishJob(writeBackup({ holdings: holdingsFrom((name) => (name === 'runs' ? runs : [])), settings: {} }));
}

async function startUpMs({ page, url }: Player): Promise<number> {
  const times: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    await page.goto(`${url}?game=sky-fight`, { waitUntil: 'commit' });
    times.push(
      await (await page.waitForFunction(() => document.querySelector('.ready') && performance.now())).jsonValue(),
    );
    await page.waitForLoadState('networkidle');
  }
  return percentile(times, 50);
}

/** Runs in the page: presses a button, and times how long a place in the ranking takes to appear. */
async function timeToPlace([label, place]: string[]): Promise<number> {
  const start = performance.now();
  [...document.querySelectorAll('button')].find((button) => button.textContent.startsWith(label)).click();
  while (document.querySelector('.rank')?.textContent !== place) await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

export async function rankings(rig: Rig): Promise<Row[]> {
  // Whoever has this many runs has been here before, and has the offline copy.
  return withPlayer(rig, { byHand: false, serviceWorkers: 'allow' }, async (player) => {
    const { page } = player;
    const empty = await startUpMs(player);
    await player.dropFile('backup.json', await backupOfRuns(RUN_COUNT).text());
    await page.getByText('Imported 20,000').waitFor({ timeout: 180_000 });
    const full = await startUpMs(player);
    const openings: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      await page.goto(`${player.url}?game=sky-fight`, { waitUntil: 'networkidle' });
      await player.click('More');
      openings.push(await page.evaluate(timeToPlace, ['Ranking', '1']));
    }
    const pages: number[] = [];
    for (let turn = 1; turn <= 20; turn++) pages.push(await page.evaluate(timeToPlace, ['Next', String(turn * 8 + 1)]));
    const [usual, worst, worstTurn] = [percentile(openings, 50), Math.max(...openings), Math.max(...pages)];
    return [
      {
        what: 'Ranking page, 20,000 runs',
        measured: `${usual.toFixed(0)} ms to open, ${worst.toFixed(0)} ms at worst; ${worstTurn.toFixed(0)} ms at worst to turn`,
        target: '100 ms',
        holds: Math.max(worst, worstTurn) <= 100,
      },
      {
        what: 'Start-up, no runs and 20,000',
        measured: `${empty.toFixed(0)} ms; ${full.toFixed(0)} ms`,
        target: 'no slower (10%)',
        holds: full <= empty * 1.1,
      },
    ];
  });
}

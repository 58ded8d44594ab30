import { withPlayer } from '../../harness/browser/launch';
import { catalog, modeOf } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import type { BenchRig } from './bench-rig';
import type { Row } from './row';

const SEEDS = 20;

/** From the press of Race the computer until all three rivals stand on the board. The worker's files count too. */
export async function rivals(rig: BenchRig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of catalog.modeNames) {
    const times = await withPlayer(rig, { byHand: false }, async ({ page, url }) => {
      const taken: number[] = [];
      for (let seed = 0; seed < SEEDS; seed++) {
        await page.goto(`${url}?game=${name.game}&mode=${name.mode}&seed=${seed}&rules=${modeOf(name).rules}&debug`);
        await page.getByRole('button', { name: 'Race the computer' }).waitFor();
        await page.keyboard.press('F2');
        const start = performance.now();
        await page.keyboard.press('KeyG');
        await page.waitForFunction(() => window.freefall.inspect().ghosts?.length === 3, null, { polling: 20 });
        taken.push(performance.now() - start);
      }
      return taken;
    });
    const worst = Math.max(...times);
    rows.push({
      what: `Three rivals ready: ${catalog.titleOf({ ...name, level: null })}`,
      measured: `${percentile(times, 50).toFixed(0)} ms, ${worst.toFixed(0)} ms at worst`,
      target: '2,000 ms',
      holds: worst <= 2000,
    });
  }
  return rows;
}

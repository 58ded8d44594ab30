import type { Player } from '../../tests/browser/support/player';
import { percentile } from '../percentile';
import { type BusyScene, busyScenes } from './busy-scenes';
import { type Rig, type Row, withPlayer } from './harness';

const WARM_UP_FRAMES = 120;

/** Runs in the page: times all the script of each real frame. */
function timeFrames(): void {
  const request = window.requestAnimationFrame.bind(window);
  window.timed = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.timed.push([time, performance.now() - start]);
    });
}

/** Plays the scene's stretch in the replay viewer, in real time. */
async function measure({ page }: Player, { fromTick, ticks }: BusyScene) {
  const timed: [number, number][] = await page.evaluate(
    async ([fromTick, ticks, warmUpFrames]) => {
      const seek = () => {
        const slider = document.querySelector('input');
        slider.value = String(fromTick);
        slider.dispatchEvent(new Event('input'));
        window.timed = [];
      };
      const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      seek();
      while (window.timed.length < warmUpFrames) await wait(100);
      seek();
      await wait((ticks * 1000) / 120);
      return window.timed.slice(1);
    },
    [fromTick, ticks, WARM_UP_FRAMES],
  );
  const scriptMs = timed.map(([, ms]) => ms);
  return {
    median: percentile(scriptMs, 50),
    p99: percentile(scriptMs, 99),
    perSecond: ((timed.length - 1) * 1000) / (timed[timed.length - 1][0] - timed[0][0]),
    detail: await page.evaluate(() => window.freefall.inspect().stage.detail),
  };
}

export async function frames(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const scene of busyScenes()) {
    await withPlayer(rig, { byHand: false }, async (player) => {
      const { page } = player;
      await page.addInitScript(timeFrames);
      await page.goto(`${rig.url}?debug#replay=${scene.code}`, { waitUntil: 'networkidle' });
      await player.press('F2');
      const plain = await measure(player, scene);
      await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
      const slowed = await measure(player, scene);
      rows.push(
        {
          what: `Script a frame, p99: ${scene.title}`,
          measured: `${plain.p99.toFixed(1)} ms (median ${plain.median.toFixed(1)}); ${slowed.p99.toFixed(1)} ms slowed 4x (scenery ${slowed.detail}/2)`,
          target: '2 ms; 8 ms',
          holds: plain.p99 < 2 && slowed.p99 < 8,
        },
        {
          what: `Frames a second, no GPU: ${scene.title}`,
          measured: `${plain.perSecond.toFixed(0)} (scenery ${plain.detail}/2)`,
          target: '55',
          holds: plain.perSecond >= 55,
        },
      );
    });
  }
  return rows.sort((a, b) => b.what[0].localeCompare(a.what[0]));
}

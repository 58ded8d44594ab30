import type { Page } from '@playwright/test';
import { modeOf } from '../../tests/support/modes';
import { percentile } from '../percentile';
import { type BusyScene, busyScene, busyScenes, challengeOf } from './busy-scenes';
import type { Rig, Row } from './harness';
import { checkStillFlying, joinPlay, restart, waitForFrames, withPacedPage } from './live-play';

/** Enough for the 99th percentile to rest on more than a handful. */
const FRAMES = 1200;

/** Each frame's script in processor time, from a trace. The clock would also count the time lost to other processes. */
async function traceFrames({ browser }: Rig, page: Page, count: number): Promise<{ ms: number[]; seconds: number }> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await waitForFrames(page, count);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const frames = traceEvents.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur !== undefined);
  const times = frames.map(({ ts }) => ts);
  return { ms: frames.map(({ tdur }) => tdur / 1000), seconds: (Math.max(...times) - Math.min(...times)) / 1e6 };
}

function measure(rig: Rig, { title, recording }: BusyScene, address: object, mostMs: number): Promise<Row> {
  return withPacedPage(rig, address, async ({ page }) => {
    const scriptMs: number[] = [];
    let seconds = 0;
    // Falling Money is won in a few seconds, so it is played again until there are enough frames.
    while (scriptMs.length < FRAMES) {
      if (scriptMs.length > 0) await restart(page);
      await joinPlay(page, recording, 2 * FRAMES);
      const traced = await traceFrames(rig, page, FRAMES - scriptMs.length);
      await checkStillFlying(page);
      scriptMs.push(...traced.ms);
      seconds += traced.seconds;
    }
    const perSecond = scriptMs.length / seconds;
    const [median, p99] = [50, 99].map((percent) => percentile(scriptMs, percent));
    return {
      what: `Script a frame, p99: ${title}`,
      measured: `${p99.toFixed(1)} ms (median ${median.toFixed(1)}), at ${perSecond.toFixed(0)} frames a second`,
      target: `${mostMs} ms; 55`,
      holds: p99 < mostMs && perSecond >= 55,
    };
  });
}

export async function frames(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const scene of busyScenes()) rows.push(await measure(rig, scene, { query: scene.query }, 2));
  // Ace has the most to simulate, and each ghost is a whole world.
  const ace = busyScene(modeOf({ game: 'sky-fight', mode: 'ace' }));
  const hash = `#challenge=${challengeOf(ace.recording)}`;
  return [...rows, await measure(rig, { ...ace, title: `${ace.title}, with eight ghosts` }, { hash }, 3)];
}

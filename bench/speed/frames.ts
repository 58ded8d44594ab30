import type { Page } from '@playwright/test';
import { modeOf } from '../../tests/support/modes';
import { percentile } from '../percentile';
import { type BusyScene, busyScene, busyScenes, challengeOf } from './busy-scenes';
import type { Rig, Row } from './harness';
import { checkStillFlying, joinPlay, waitForFrames, withPacedPage } from './live-play';

const FRAMES = 400;

/** Each frame's script in processor time, from a trace. The clock would also count the time lost to other processes. */
async function traceFrames({ browser }: Rig, page: Page): Promise<{ scriptMs: number[]; perSecond: number }> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await waitForFrames(page, FRAMES);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const frames = traceEvents.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur !== undefined);
  const times = frames.map(({ ts }) => ts);
  return {
    scriptMs: frames.map(({ tdur }) => tdur / 1000),
    perSecond: ((frames.length - 1) * 1e6) / (Math.max(...times) - Math.min(...times)),
  };
}

function measure(rig: Rig, { title, recording }: BusyScene, address: object, mostMs: number): Promise<Row> {
  return withPacedPage(rig, address, async ({ page }) => {
    await joinPlay(page, recording, 2 * FRAMES);
    const { scriptMs, perSecond } = await traceFrames(rig, page);
    await checkStillFlying(page);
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

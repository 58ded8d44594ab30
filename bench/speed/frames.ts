import type { Page } from '@playwright/test';
import type { Rig } from '../../harness/browser/launch';
import { serveSite } from '../../harness/browser/site';
import { modeOf } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { type BusyScene, busyScene, busyScenes, challengeOf } from './busy-scenes';
import { firstReleaseBuild } from './first-release';
import { checkStillFlying, joinPlay, restart, waitForFrames, withPacedPage } from './live-play';
import type { Row } from './row';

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

interface Timing {
  readonly median: number;
  readonly p99: number;
  readonly perSecond: number;
}

function measure(rig: Rig, { recording }: BusyScene, address: object): Promise<Timing> {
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
    return { median: percentile(scriptMs, 50), p99: percentile(scriptMs, 99), perSecond: scriptMs.length / seconds };
  });
}

function rowOf(title: string, mostMs: number, now: Timing, first?: Timing): Row {
  const describe = ({ median, p99 }: Timing): string => `${p99.toFixed(1)} ms (median ${median.toFixed(1)})`;
  return {
    what: `Script a frame, p99: ${title}`,
    measured: `${describe(now)}, at ${now.perSecond.toFixed(0)} frames a second${first ? `; first release ${describe(first)}` : ''}`,
    target: `${mostMs} ms; 55`,
    holds: now.p99 < mostMs && now.perSecond >= 55,
  };
}

export async function frames(rig: Rig): Promise<Row[]> {
  const firstSite = await serveSite(firstReleaseBuild());
  const firstScenes = busyScenes(1);
  const rows: Row[] = [];
  for (const [index, scene] of busyScenes().entries()) {
    const now = await measure(rig, scene, { query: scene.query });
    const first = await measure({ ...rig, url: firstSite.url }, firstScenes[index], {
      query: firstScenes[index].query,
    });
    rows.push(rowOf(scene.title, 2, now, first));
  }
  firstSite.close();
  // Ace has the most to simulate, and each ghost is a whole world.
  const ace = busyScene(modeOf({ game: 'sky-fight', mode: 'ace' }));
  const race = await measure(rig, ace, { hash: `#challenge=${challengeOf(ace.recording)}` });
  return [...rows, rowOf(`${ace.title}, with eight ghosts`, 3, race)];
}

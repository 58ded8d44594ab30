import type { Browser, Page } from '@playwright/test';
import type { Rig } from '../../harness/browser/launch';
import type { Player } from '../../harness/browser/player';
import { serveSite } from '../../harness/browser/site';
import { percentile } from '../../harness/percentile';
import { busyScenes } from './busy-scenes';
import { firstReleaseBuild } from './first-release';
import { checkStillFlying, joinPlay, waitForFrames, withPacedPage } from './live-play';
import type { Row } from './row';

const FRAMES = 240;
const IDLE_MS = 3000;
/** A shared machine's speed drifts, so the two builds take turns, and each has the median of its own. */
const TURNS = 3;

/** Seconds of processor time that all the browser's processes have used, compositing included. */
async function cpuSeconds(browser: Browser): Promise<Map<number, number>> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

/** The share of a core, in percent, that is used during `task`, which returns the seconds that it stands for. */
async function shareOfCore(browser: Browser, task: () => Promise<number>): Promise<number> {
  const before = await cpuSeconds(browser);
  const seconds = await task();
  const used = [...(await cpuSeconds(browser))].map(([id, cpuTime]) => cpuTime - (before.get(id) ?? cpuTime));
  return (100 * used.reduce((sum, each) => sum + each)) / seconds;
}

/** By the frame, so that a machine which drops some doesn't look cheaper for it. */
function shareAwake({ browser }: Rig, page: Page): Promise<number> {
  return shareOfCore(browser, async () => (await waitForFrames(page, FRAMES)) / 60);
}

/** Moves the page's frame clock on by so many seconds, and then measures by the real one. */
async function shareAfter({ browser }: Rig, page: Page, seconds: number): Promise<number> {
  await page.waitForTimeout(1000);
  await page.evaluate((seconds) => (window.pace.skipMs = seconds * 1000), seconds);
  await page.waitForTimeout(500);
  return shareOfCore(browser, async () => {
    const start = performance.now();
    await page.waitForTimeout(IDLE_MS);
    return (performance.now() - start) / 1000;
  });
}

/** Takes one page through each screen that should rest. */
async function idleShares(rig: Rig): Promise<Record<string, number>> {
  const inGame = await withPacedPage(rig, { query: 'game=flappy-block&seed=12' }, async (player: Player) => {
    const { page } = player;
    const ready = await shareAfter(rig, page, 10);
    await player.press('Space', 'KeyP');
    const paused = await shareAfter(rig, page, 0);
    await player.click('Settings');
    const panel = await shareAfter(rig, page, 0);
    await player.press('Escape');
    await player.button(/^Resume/).waitFor();
    await player.press('KeyR', 'Space');
    await page.waitForFunction(() => window.freefall.inspect().phase === 'over', null, { polling: 100 });
    await waitForFrames(page, 90);
    const result = await shareAfter(rig, page, 10);
    // A pad has no events, so the page must go on asking it.
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ index: 0, buttons: [], axes: [] }];
      dispatchEvent(new Event('gamepadconnected'));
    });
    const withPad = await shareAfter(rig, page, 0);
    return {
      'A ready screen after 10 s': ready,
      Paused: paused,
      'Under a panel': panel,
      'A result after 10 s': result,
      'The same with a pad connected': withPad,
    };
  });
  const menu = await withPacedPage(rig, {}, async ({ page }) => {
    await waitForFrames(page, 60);
    return { awake: await shareAwake(rig, page), 'The menu after a minute': await shareAfter(rig, page, 60) };
  });
  return { ...inGame, ...menu };
}

function rowOf(what: string, now: number, first: number, most: number, target: string): Row {
  const measured = `${now.toFixed(1)}% of a core; first release ${first.toFixed(1)}%`;
  return { what, measured, target, holds: now <= most };
}

export async function processor(rig: Rig): Promise<Row[]> {
  const firstSite = await serveSite(firstReleaseBuild());
  const firstRig = { ...rig, url: firstSite.url };

  const [{ awake, ...idle }, first] = [await idleShares(rig), await idleShares(firstRig)];
  const rows = Object.entries(idle).map(([what, share]) => rowOf(what, share, first[what], 5, '5%'));
  rows.push(rowOf('The menu, awake', awake, first.awake, first.awake / 2, 'half'));

  // Version 1 of the rules, so that both builds play the very same run.
  for (const { title, query, recording } of busyScenes(1)) {
    const shareInPlay = (on: Rig): Promise<number> =>
      withPacedPage(on, { query }, async ({ page }) => {
        await joinPlay(page, recording, 2 * FRAMES);
        const share = await shareAwake(on, page);
        await checkStillFlying(page);
        return share;
      });
    const shares: [number[], number[]] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, on] of [rig, firstRig].entries()) shares[index].push(await shareInPlay(on));
    }
    const [now, before] = shares.map((each) => percentile(each, 50));
    rows.push(rowOf(`In play: ${title}`, now, before, before * 0.75, 'three quarters'));
  }
  firstSite.close();
  return rows;
}

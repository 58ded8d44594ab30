import type { Page } from '@playwright/test';
import type { Rig } from '../../harness/browser/launch';
import { type BenchRig, inTurn } from './bench-rig';
import { waitForFrames, withPacedPage } from './live-play';
import { processorSeconds } from './processor-time';
import { type Row, sideBySide } from './row';

const AWAKE_FRAMES = 240;
const IDLE_MS = 3000;
const MOST_IDLE_PERCENT = 5;

/** In percent of a core. Each frame counts as a 60th of a second. */
async function shareAwake({ browser }: Rig, page: Page): Promise<number> {
  return (100 * (await processorSeconds(browser, () => waitForFrames(page, AWAKE_FRAMES)))) / (AWAKE_FRAMES / 60);
}

/** Moves the page's frame clock on by so many seconds, and then measures by the real one. */
async function shareAfter({ browser }: Rig, page: Page, seconds: number): Promise<number> {
  await page.waitForTimeout(1000);
  await page.evaluate((seconds) => (window.pace.skipMs = seconds * 1000), seconds);
  await page.waitForTimeout(500);
  return (100 * (await processorSeconds(browser, () => page.waitForTimeout(IDLE_MS)))) / (IDLE_MS / 1000);
}

/** Takes one page through each screen that should rest. */
async function idleShares(rig: Rig): Promise<Record<string, number>> {
  const inGame = await withPacedPage(rig, { query: 'game=flappy-block&seed=12' }, async (player) => {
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

export async function idle({ builds }: BenchRig): Promise<Row[]> {
  const all = await inTurn(builds, idleShares);
  const percentOf = (screen: string) => sideBySide(all, (shares) => `${shares[screen].toFixed(1)}% of a core`);
  const { awake: _, ...resting } = all[0];
  const rows = Object.entries(resting).map(([what, share]) => ({
    what,
    ...percentOf(what),
    target: `${MOST_IDLE_PERCENT}%`,
    holds: share <= MOST_IDLE_PERCENT,
  }));
  return [...rows, { what: 'The menu, awake', ...percentOf('awake') }];
}

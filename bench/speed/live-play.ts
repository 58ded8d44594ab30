import type { Page } from '@playwright/test';
import { type Rig, withPlayer } from '../../harness/browser/launch';
import type { Player } from '../../harness/browser/player';
import { seconds } from '../../src/core/units';
import type { Recording } from '../../src/runs/run';

/** Play is joined this far in, or as late as the run allows, when the level has filled and the code is warm. */
const SKIPPED_TICKS = seconds(15);

/**
 * Runs in the page. Frames come when the browser gives them, but each is stamped a 60th of a second after the
 * last. So the scenery stays whole on a busy machine, and key presses can be made to fall on exact ticks.
 */
function paceFrames(): void {
  const request = window.requestAnimationFrame.bind(window);
  const tickMs = 1000 / 120;
  // In a party, every seat's keys are pressed alike.
  const seats = [{ left: 'ArrowLeft', right: 'ArrowRight', action: 'Space' }];
  const pace = {
    frames: 0,
    inputs: [],
    seats,
    tick: 0,
    skipMs: 0,
    realTimes: [],
    isHeld: false,
    runFrame,
    requestFrame,
  };
  let [waiting, now, held, isRequested] = [new Map(), 1e7, 0, false];
  let lastId = 0;
  const key = (type, code) => code && dispatchEvent(new KeyboardEvent(type, { code, cancelable: true }));

  /** Presses the keys of the next tick, and says how many ticks can run before they change. */
  function pressKeys(): number {
    const input = pace.inputs[pace.tick];
    if (input === undefined) return 2;
    for (const { left, right, action } of pace.seats) {
      if ((input & 3) !== held) {
        key('keydown', [null, left, right][input & 3]);
        key('keyup', [null, left, right][held]);
      }
      for (const type of ['keydown', 'keyup']) key(type, input & 4 && action);
    }
    held = input & 3;
    for (const type of ['keydown', 'keyup']) key(type, input & 8 && 'KeyS');
    const ticks = pace.inputs[pace.tick + 1] === held ? 2 : 1;
    pace.tick += ticks;
    return ticks;
  }

  function runFrame(): void {
    // A hair over, so that rounding never drops a tick.
    now += pressKeys() * tickMs + 1e-5 + pace.skipMs;
    pace.skipMs = 0;
    pace.frames++;
    const due = waiting;
    waiting = new Map();
    for (const callback of due.values()) callback(now);
  }

  function requestFrame(): void {
    if (isRequested || pace.isHeld) return;
    isRequested = true;
    request((realTime) => {
      isRequested = false;
      pace.realTimes.push(realTime);
      runFrame();
    });
  }

  window.pace = pace;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    requestFrame();
    return lastId;
  };
}

/** Opens an address with paced frames and no overlay, and lets all its files arrive. */
export function withPacedPage<Answer>(
  rig: Rig,
  { query = '', hash = '' },
  task: (player: Player) => Promise<Answer>,
): Promise<Answer> {
  return withPlayer(rig, { byHand: false }, async (player) => {
    const { page } = player;
    await page.addInitScript(paceFrames);
    await page.goto(`${rig.url}?${query}&debug${hash}`);
    const isReady = (wanted) => window.freefall?.inspect().stage && window.freefall.inspect().phase === wanted;
    await page.waitForFunction(isReady, query || hash ? 'ready' : 'menu', { polling: 50 });
    // A real key is also the gesture that lets the sound start.
    await player.press('F2');
    await page.waitForLoadState('networkidle');
    await waitForFrames(page, 20);
    return task(player);
  });
}

/** Starts the run with a recording's keys, and hurries to a stretch of so many ticks. */
export async function joinPlay(page: Page, { inputs }: Recording, ticks: number): Promise<void> {
  const skipped = Math.max(0, Math.min(SKIPPED_TICKS, inputs.length - ticks - seconds(1)));
  await page.evaluate(
    async ([inputs, skipped]) => {
      const { pace } = window;
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Enter' }));
      while (window.freefall.inspect().phase === 'countdown') pace.runFrame();
      pace.inputs = inputs;
      while (pace.tick < skipped) {
        pace.runFrame();
        if (pace.frames % 60 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    },
    [[...inputs], skipped] as const,
  );
  await waitForFrames(page, 20);
}

/** A page whose frames are held stands still, and leaves the processor to another. */
export function holdFrames(page: Page, isHeld: boolean): Promise<void> {
  return page.evaluate((isHeld) => Object.assign(window.pace, { isHeld }).requestFrame(), isHeld);
}

/** From a result to the ready screen of the same level. */
export async function restart(page: Page): Promise<void> {
  await page.evaluate(() => Object.assign(window.pace, { inputs: [], tick: 0 }));
  await waitForFrames(page, 90);
  await page.keyboard.press('KeyR');
  await page.waitForFunction(() => window.freefall.inspect().phase === 'ready', null, { polling: 50 });
}

/** Waits for so many more frames, or for the run to end, and returns how many came. */
export function waitForFrames(page: Page, count: number): Promise<number> {
  return page.evaluate(async (count) => {
    const { pace } = window;
    const first = pace.frames;
    const hasEnded = () => pace.inputs.length > 0 && pace.tick >= pace.inputs.length;
    while (pace.frames < first + count && !hasEnded()) await new Promise((resolve) => setTimeout(resolve, 50));
    return pace.frames - first;
  }, count);
}

/** Throws if the keys went astray, since a result screen would have been measured instead of play. */
export async function checkStillFlying(page: Page): Promise<void> {
  const { outcome, game } = await page.evaluate(() => window.freefall.inspect());
  if (outcome === 'lost') throw new Error(`The pilot's keys lost a run of ${game}.`);
}

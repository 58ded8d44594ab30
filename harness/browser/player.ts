import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

const TICK_MS = 1000 / 120;
const STEERING_KEYS = [null, 'ArrowLeft', 'ArrowRight'];

/** Runs in the page: frames come only when the test asks for them, so nothing depends on the clock. */
export function takeOverFrames() {
  let waiting = new Map();
  let nextId = 0;
  let now = 1e7;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++nextId, callback);
    return nextId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrames = (count, frameMs) => {
    for (let frame = 0; frame < count; frame++) {
      const due = waiting;
      waiting = new Map();
      now += frameMs;
      for (const callback of due.values()) callback(now);
    }
  };
  // For frames that nobody will see. Every drawing call is still made, but an empty clip spares the pixels.
  window.unseen = (play) => {
    // The layers round the board are handed off screen, and have no context to give.
    const contexts = [...document.querySelectorAll('canvas')].flatMap((canvas) => {
      try {
        return canvas.getContext('2d') ?? [];
      } catch {
        return [];
      }
    });
    for (const context of contexts) {
      context.save();
      context.clip(new Path2D());
    }
    play();
    for (const context of contexts) context.restore();
  };
}

/** Plays the built page with real keys. */
export class Player {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** Opens an address with `?debug`, waits for the canvas and for storage, and turns the overlay off. */
  async open(
    query = '',
    { hash = '', phase = query.includes('game=') ? 'ready' : 'menu', isStorageHeld = false } = {},
  ) {
    await this.page.goto('about:blank');
    await this.page.goto(`${this.url}?${query}&debug${hash}`);
    await this.settle(phase);
    if (phase === 'ready' && !isStorageHeld) await poll(async () => (await this.inspect()).record).not.toBeNull();
    await this.press('F2');
    return this.frames(1);
  }

  /**
   * For pictures that are compared. Scenery moves by a clock that starts a frame sooner or later with the order in
   * which files arrive, so this stops that clock, and waits for the scenery.
   */
  async openStill(query: string) {
    await this.page.emulateMedia({ reducedMotion: 'reduce' });
    await this.open(query);
    await this.scenery();
    return this.frames(1);
  }

  async reload(phase = 'ready') {
    await this.page.reload();
    await this.settle(phase);
  }

  async settle(phase: string) {
    await poll(async () => (await this.frames(1, 0))?.stage && (await this.inspect()).phase).toBe(phase);
  }

  /** Lets the scenery arrive and bake, with no time passing in the game. Gives the name of its place. */
  async scenery() {
    const place = async () => (await this.frames(3, 0)).stage.place;
    await poll(place).not.toBeNull();
    return place();
  }

  inspect() {
    return this.page.evaluate(() => window.freefall?.inspect());
  }

  frames(count: number, frameMs = 1000 / 60) {
    return this.page.evaluate(
      ([count, frameMs]) => {
        window.runFrames(count, frameMs);
        return window.freefall?.inspect();
      },
      [count, frameMs],
    );
  }

  /** Lets time pass in the longest frames that are simulated in full. */
  seconds(count: number) {
    return this.frames(Math.round(count * 10), 100);
  }

  /** Exactly this many ticks of play. */
  ticks(count: number, mostPerFrame = 11, { isSeen = true } = {}) {
    return this.page.evaluate(
      ([count, mostPerFrame, tickMs, isSeen]) => {
        const play = () => {
          // A hair over, so that rounding never drops a tick.
          for (let left = count; left > 0; left -= mostPerFrame)
            window.runFrames(1, Math.min(left, mostPerFrame) * tickMs + 1e-5);
        };
        if (isSeen) play();
        else window.unseen(play);
      },
      [count, mostPerFrame, TICK_MS, isSeen] as const,
    );
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses the keys that give these inputs, each on its own tick. Only the last stretch is painted. */
  async perform(
    inputs: Uint8Array,
    play = (ticks: number, isLast: boolean) => this.ticks(ticks, 11, { isSeen: isLast }),
  ) {
    const { keyboard } = this.page;
    let held = 0;
    for (let tick = 0; tick < inputs.length; ) {
      const steering = inputs[tick] & 3;
      if (steering !== held && steering) await keyboard.down(STEERING_KEYS[steering]);
      if (steering !== held && held) await keyboard.up(STEERING_KEYS[held]);
      held = steering;
      if (inputs[tick] & 4) await keyboard.press(' ');
      if (inputs[tick] & 8) await keyboard.press('KeyS');
      const start = tick++;
      while (inputs[tick] === held) tick++;
      await play(tick - start, tick === inputs.length);
    }
    if (held) await keyboard.up(STEERING_KEYS[held]);
  }

  /** Does nothing more until the run ends, and stops on the frame where it does. The board isn't painted meanwhile. */
  async coast() {
    const state = await this.page.evaluate(() => {
      window.unseen(() => {
        for (let frame = 0; frame < 6000 && window.freefall.inspect().phase === 'playing'; frame++)
          window.runFrames(1, 100);
      });
      return window.freefall.inspect();
    });
    expect(state.phase).toBe('over');
    return state;
  }

  /** Coasts to the result, and waits until it is stored and takes presses. */
  async finish({ isStored = true } = {}) {
    await this.coast();
    if (isStored) await expect(this.page.locator('.result')).toHaveAttribute('aria-busy', 'false');
    return this.seconds(0.8);
  }

  /** Starts the run on the ready screen, and presses the pilot's keys. Gives the pilot's run. */
  async fly(engine, options?) {
    const flown = engine.fly(engine.setupOf(await this.inspect()), options);
    await this.press('Enter');
    await this.perform(flown.recording().inputs);
    return flown;
  }

  /** Asks a result or a replay for a clip, and waits until the browser has decoded its preview. */
  async clip() {
    await this.press('KeyX');
    const shown = () =>
      this.page.evaluate(() => {
        const preview = document.querySelector<HTMLImageElement>('.clip img');
        return document.querySelector('[role=alert]')?.textContent ?? preview?.naturalWidth > 0;
      });
    await expect.poll(shown, { intervals: [50], timeout: 120_000 }).toBe(true);
  }

  /** The file of the clip that is shown. */
  async saveClip() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.click('Save')]);
    return readFileSync(await download.path());
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async click(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  /** The rows of the open game's ranking, from its ready screen or its result. */
  async ranking() {
    if (!(await this.button('Ranking').isVisible())) await this.click('More');
    await this.click('Ranking');
    await expect(this.page.locator('.ranking')).toHaveAttribute('aria-busy', 'false');
    return this.page.locator('.ranking li');
  }

  async dropFile(name: string, content: string | Uint8Array) {
    await this.page.evaluate(
      ([name, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, content] as const,
    );
  }
}

function poll(read: () => Promise<unknown>) {
  return expect.poll(read, { intervals: [20], timeout: 30_000 });
}

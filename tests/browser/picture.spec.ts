import { PNG } from 'pngjs';
import { expect, GAMES, test } from './support/test';

const WINDOWS = [
  { width: 1366, height: 650, ratio: 1 },
  { width: 1536, height: 730, ratio: 1.25 },
  { width: 1440, height: 790, ratio: 2 },
];

/** The pixels of some board cells, from a screenshot of the page. */
async function cellPixels(player, column, row, columns = 1, rows = 1) {
  const { x, y, cell, cellHeight } = (await player.inspect()).stage.board;
  const shot = PNG.sync.read(await player.page.screenshot());
  const pixels = [];
  for (let down = 0; down < rows * cellHeight; down++) {
    for (let across = 0; across < columns * cell; across++) {
      const at = 4 * ((y + row * cellHeight + down) * shot.width + x + column * cell + across);
      pixels.push([...shot.data.subarray(at, at + 3)]);
    }
  }
  return pixels;
}

async function openWithScenery(player, query) {
  await player.open(query);
  await player.scenery();
  return player.frames(10);
}

for (const { width, height, ratio } of WINDOWS) {
  test.describe(`${width}x${height} at ${ratio}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: ratio });

    test('every board is whole, fills 85% of the limiting side, and is drawn pixel for pixel', async ({
      player,
      page,
    }) => {
      for (const game of GAMES) {
        const { board } = (await player.open(`game=${game}&seed=1`)).stage;
        const [across, down] = [width, height].map((length) => Math.round(length * ratio));
        expect(
          Math.min(board.x, board.y, across - board.x - board.width, down - board.y - board.height),
        ).toBeGreaterThanOrEqual(0);
        expect(Math.max(board.width / across, board.height / down)).toBeGreaterThanOrEqual(0.85);
        // Phaser's canvas is the board, and the margins' is the window.
        const canvases = () =>
          page.locator('canvas:visible').evaluateAll((canvases) =>
            canvases.map((canvas) => {
              const { x, y, width } = canvas.getBoundingClientRect();
              return [
                ...[x, y, width].map((length) => +(length * devicePixelRatio).toFixed(2)),
                canvas.width,
                canvas.height,
              ];
            }),
          );
        await expect.poll(canvases).toEqual([
          [board.x, board.y, board.width, board.width, board.height],
          [0, 0, across, across, down],
        ]);
      }
      // Any stretching would make two cells of the floor differ.
      expect(await cellPixels(player, 91, 31)).toEqual(await cellPixels(player, 2, 31));
    });
  });
}

test('a resize in mid-run refits the board, and the run goes on', async ({ player, page }) => {
  await player.open('game=sky-fight&seed=1');
  await player.press('Space');
  const { tick, stage } = await player.seconds(1);
  await page.setViewportSize({ width: 1920, height: 950 });
  await expect.poll(async () => (await player.frames(1, 1)).stage.board.cell).toBeGreaterThan(stage.board.cell);
  const after = await player.frames(2);
  expect(after.phase).toBe('playing');
  expect(after.tick).toBeGreaterThan(tick);
});

test("in a window of any size, Flappy Block's ready card leaves Bailey in view", async ({ player, page }) => {
  const { player: bailey } = await player.open('game=flappy-block&seed=1');
  for (const [width, height] of [
    [1920, 950],
    [1000, 500],
    [700, 600],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const boardOf = async () => (await player.frames(1)).stage.board;
    await expect.poll(async () => (await boardOf()).cell).toBe(Math.floor(Math.min(width / 96, height / 64)));
    const [{ x, cell }, card] = [await boardOf(), await page.locator('.ready').boundingBox()];
    expect(card.x, `${width}x${height}`).toBeGreaterThanOrEqual(x + (bailey.x + 5) * cell);
    expect(card.x + card.width, `${width}x${height}`).toBeLessThanOrEqual(width);
  }
});

test('WebGL and Canvas draw the same colours, and Canvas takes over where there is no WebGL', async ({
  player,
  page,
}) => {
  const drawn = async (renderer) => {
    const { stage } = await player.openStill('game=flappy-block&seed=1&renderer=webgl');
    expect(stage.renderer).toBe(renderer);
    return (await cellPixels(player, 0, 31, 96)).concat(await cellPixels(player, 16, 16, 5)).flat();
  };
  const webgl = await drawn('webgl');
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === '2d' ? getContext.call(this, type, options) : null;
    };
  });
  const canvas = await drawn('canvas');
  expect(new Set(canvas).size).toBeGreaterThan(20);
  expect(canvas.filter((channel, index) => Math.abs(channel - webgl[index]) > 3)).toEqual([]);
});

test('skipping the frames in which nothing has changed leaves no stale picture', async ({ player, page, engine }) => {
  // Runs in the page. A restored context has everything baked and painted again.
  const stalePixels = () => {
    const canvas = document.querySelector('canvas');
    const read = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const partly = read();
    canvas.dispatchEvent(new Event('contextrestored'));
    window.runFrames(1, 0);
    // A text that lasts becomes one image, whose glow rounds a little differently.
    return read().filter((channel, index) => Math.abs(channel - partly[index]) > 24).length;
  };
  const { tick } = await openWithScenery(player, 'game=falling-money&mode=rush&seed=2&renderer=canvas');
  const { inputs } = engine.fly(engine.setupOf(await player.inspect()), { untilTick: 600 }).recording();
  await player.press('Enter');
  for (let from = tick; from < 600; from += 150) {
    await player.perform(inputs.subarray(from, from + 150), (ticks) => player.ticks(ticks, 2));
    expect(await page.evaluate(stalePixels)).toBe(0);
  }
  expect((await player.inspect()).tick).toBe(600);
});

test('a lost WebGL context pauses the run until the picture is back', async ({ player, page }) => {
  await player.openStill('game=flappy-block&seed=1&renderer=webgl');
  const floor = await cellPixels(player, 0, 31, 8);
  await player.press('Space');
  await player.frames(2);
  await page.evaluate(() => {
    window.loser = document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  await player.settle('paused');
  await player.press('KeyP');
  expect((await player.frames(2)).phase).toBe('paused');
  await page.evaluate(() => window.loser.restoreContext());
  await expect
    .poll(async () => {
      await player.press('KeyP');
      return (await player.frames(1)).phase;
    })
    .toBe('countdown');
  expect(await cellPixels(player, 0, 31, 8)).toEqual(floor);
});

test('the box is yellow, and rose red while reversed', async ({ player, engine }) => {
  const setup = engine.courseSetup({
    name: 'Flip',
    walls: [16, 16].map((gap) => ({ gap, height: 20, spacing: 40, blackBox: true, bone: null })),
  });
  const flown = engine.fly(setup, { greedy: true }).recording();
  await player.open('', {
    hash: `#race=${engine.encodeReplay({ setup, inputs: new Uint8Array(1), speed: 100, practice: false })}`,
    phase: 'ready',
  });
  const coloursOfBox = async () => cellPixels(player, 18, Math.ceil((await player.inspect()).player.y));
  await player.press('Enter');
  await player.perform(flown.inputs.subarray(0, 60));
  expect(await coloursOfBox()).toContainEqual([0xff, 0xd6, 0x33]);
  await player.perform(flown.inputs.subarray(60, 400));
  expect((await player.inspect()).screen[0]).toContain('↑ UP');
  expect(await coloursOfBox()).toContainEqual([0xff, 0x4d, 0x88]);
});

test('200 restarts leave nothing over: the same run, entities, sprites, textures and listeners', async ({
  player,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const measure = async () => {
    await player.press('KeyR', 'ArrowLeft');
    const { stage, ...run } = await player.frames(30);
    const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return { run, sprites: stage.sprites, textures: stage.textures, listeners: [stage.listeners, listeners.length] };
  };
  await player.openStill('game=sky-fight&seed=6');
  // The overlay's boxes have a texture of their own, made when they are first drawn.
  for (const frames of [2, 1]) {
    await player.press('F2');
    await player.frames(frames);
  }
  const first = await measure();
  await page.evaluate(() => {
    for (let restart = 0; restart < 200; restart++) {
      for (const code of ['KeyR', 'KeyD', 'F2'])
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      window.runFrames(1, 16);
    }
  });
  expect(await measure()).toEqual(first);
});

test('late frames thin the scenery, but a steady 30 a second does not', async ({ player }) => {
  await player.open('game=falling-money&seed=1');
  expect((await player.frames(125, 1000 / 30)).stage.detail).toBe(2);
  expect((await player.frames(125, 40)).stage.detail).toBe(0);
});

test('a font that hangs holds nothing up, and the picture is baked again when it comes', async ({ player, page }) => {
  const waiting = [];
  await page.route('**/*.woff2', (route) => waiting.push(route));
  await page.goto(`${player.url}?game=falling-money&seed=1&debug`, { waitUntil: 'commit' });
  await player.settle('ready');
  // A screenshot would wait for the font, so the title line is read from the canvas.
  const titleLine = () =>
    page.evaluate(() => {
      window.runFrames(1, 0);
      const { cell, cellHeight } = window.freefall.inspect().stage.board;
      const { data } = document
        .querySelector('canvas')
        .getContext('2d')
        .getImageData(cell, 0, 13 * cell, cellHeight);
      const isLit = (x, y) => data[4 * (y * 13 * cell + x)] > 160;
      const litInRow = (y) => Array.from({ length: 13 * cell }, (_, x) => isLit(x, y)).filter(Boolean).length;
      return Array.from({ length: cellHeight }, (_, y) => litInRow(y));
    });
  const standIn = await titleLine();
  expect([standIn[0], standIn.at(-1)]).toEqual([0, 0]);
  expect(Math.max(...standIn)).toBeGreaterThan(40);
  for (const route of waiting) await route.continue();
  await expect.poll(titleLine).not.toEqual(standIn);
});

test('neither the overlay nor the pause button covers the score line', async ({ player, page }) => {
  await player.open('game=sky-fight&mode=ace&seed=1');
  await player.press('F2', 'Enter');
  for (const [width, height, cell] of [
    [1366, 768, 7],
    [1200, 800, 8],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await player.frames(1, 1)).stage.board.cell).toBe(cell);
    const { board } = (await player.inspect()).stage;
    const scoreLine = { ...board, height: 22 };
    for (const cover of [page.locator('canvas').last(), player.button(/^Pause/)]) {
      const box = await cover.boundingBox();
      const isBeside = box.x + box.width <= scoreLine.x || box.x >= scoreLine.x + scoreLine.width;
      expect(isBeside || box.y >= scoreLine.y + scoreLine.height, JSON.stringify(box)).toBe(true);
    }
  }
});

test.describe('an upright phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test('each board takes 45% of the height, and a wide one has its one score line above it', async ({
    player,
    page,
  }) => {
    for (const game of GAMES) {
      const { board } = (await player.open(`game=${game}&seed=1`)).stage;
      expect(board.height / 2 / 844).toBeGreaterThanOrEqual(0.45);
      expect(await page.evaluate(() => document.documentElement.style.getPropertyValue('--board-height'))).toBe(
        `${board.height / 2}px`,
      );
      await expect(page.locator('canvas').nth(2)).toBeVisible({ visible: game !== 'falling-money' });
    }
    await player.press('Enter');
    // The ceiling runs unbroken where a wide window has the score.
    expect(await cellPixels(player, 2, 0)).toEqual(await cellPixels(player, 30, 0));
  });
});

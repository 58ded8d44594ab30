import { PNG } from 'pngjs';
import { expect, GAMES, test } from './support/test';

const WINDOWS = [
  { width: 1366, height: 650, ratio: 1 },
  { width: 1536, height: 730, ratio: 1.25 },
  { width: 1440, height: 790, ratio: 2 },
];

/** The pixels of some board cells, from a screenshot of the page. */
async function cellPixels(player, column, row, columns = 1, rows = 1) {
  const { x, y, cell } = (await player.inspect()).stage.board;
  const shot = PNG.sync.read(await player.page.screenshot());
  const pixels = [];
  for (let down = 0; down < rows * 2 * cell; down++) {
    for (let across = 0; across < columns * cell; across++) {
      const at = 4 * ((y + row * 2 * cell + down) * shot.width + x + column * cell + across);
      pixels.push([...shot.data.subarray(at, at + 3)]);
    }
  }
  return pixels;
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
        const canvas = await page
          .locator('canvas')
          .evaluate((canvas) => [canvas.width, canvas.height, canvas.getBoundingClientRect().width]);
        expect(canvas).toEqual([Math.round(width * ratio), Math.round(height * ratio), expect.closeTo(width, 0)]);
        expect(
          Math.min(board.x, board.y, canvas[0] - board.x - board.width, canvas[1] - board.y - board.height),
        ).toBeGreaterThanOrEqual(0);
        expect(Math.max(board.width / canvas[0], board.height / canvas[1])).toBeGreaterThanOrEqual(0.85);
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

test('WebGL and Canvas draw the same colours, and Canvas takes over where there is no WebGL', async ({
  player,
  page,
}) => {
  const drawn = async (renderer) => {
    const { stage } = await player.open('game=flappy-block&seed=1&renderer=webgl');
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

test('a lost WebGL context pauses the run until the picture is back', async ({ player, page }) => {
  await player.open('game=flappy-block&seed=1&renderer=webgl');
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
  const setup = engine.newSetup(
    { game: 'flappy-block', mode: 'classic' },
    {
      seed: 0,
      course: {
        name: 'Flip',
        walls: [16, 16].map((gap) => ({ gap, height: 20, spacing: 40, blackBox: true, bone: null })),
      },
    },
  );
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
    const { stage, ...run } = await player.frames(100);
    const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return { run, sprites: stage.sprites, textures: stage.textures, listeners: [stage.listeners, listeners.length] };
  };
  const fresh = await player.open('game=sky-fight&seed=6');
  await expect.poll(async () => (await player.frames(1)).stage.sprites).toBeGreaterThan(fresh.entities.total + 10);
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

test('late frames thin the scenery, and it comes back when they stop', async ({ player }) => {
  await player.open('game=flappy-block&seed=1');
  expect((await player.frames(130)).stage.detail).toBe(2);
  expect((await player.frames(130, 40)).stage.detail).toBe(0);
  expect((await player.frames(1950)).stage.detail).toBe(1);
});

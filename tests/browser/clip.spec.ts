import { expect, test } from './support/test';

const FRAME_TICKS = 6;
const CARD_SECONDS = 1.75;

/** The cell that the board gets, and the stretch that a clip at `t` is of. A second follows the end of a run. */
const CASES = [
  { game: 'falling-money', mode: 'classic', cell: 11, ticks: 240, t: 0, fromTick: 0, seconds: 3 },
  { game: 'sky-fight', mode: 'ace', cell: 5, ticks: 1200, t: 5, fromTick: 240, seconds: 6 },
  { game: 'flappy-block', mode: 'classic', cell: 8, ticks: 120, t: 99, fromTick: 0, seconds: 2 },
];

function hashOf(engine, name, untilTick: number, assists = {}) {
  const recording = engine.fly(engine.seedSetup(name, 12), { untilTick, greedy: true }).recording();
  return {
    recording,
    hash: `#replay=${engine.encodeReplay({ ...recording, speed: 100, practice: false, ...assists })}`,
  };
}

/** The median place of the pixels that have nearly this colour, above the clip's foot. */
function findColour(rgb: Uint8Array, width: number, colour: string): number[] {
  const wanted = Buffer.from(colour.slice(1), 'hex');
  const found = [];
  for (let pixel = 0; pixel < width * 512; pixel++) {
    const isNear = (channel) => Math.abs(rgb[3 * pixel + channel] - wanted[channel]) < 20;
    if (isNear(0) && isNear(1) && isNear(2)) found.push(pixel);
  }
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  return [median(found.map((pixel) => pixel % width)), median(found) / width];
}

for (const { cell, ticks, t, fromTick, seconds, ...name } of CASES) {
  test(`a clip of ${name.game} has its length, moves without flashing, and has the player where the run did`, async ({
    player,
    engine,
  }) => {
    const { recording, hash } = hashOf(engine, name, ticks);
    await player.open(`t=${t}`, { hash, phase: 'replay' });
    await player.clip();
    const gif = await player.saveClip();
    const measured = engine.measureGif(gif);
    expect(gif.length).toBeLessThan(3e6);
    expect(gif.includes('NETSCAPE2.0\x03\x01\0\0'), 'it loops for ever').toBe(true);
    expect(measured.seconds).toBe(seconds + CARD_SECONDS);
    expect(measured.movingFrames).toBeGreaterThan(10 * seconds);
    expect(measured.flashShare).toBeLessThan(0.1);

    const { width } = engine.gifSize(gif);
    const colour = engine.catalog.manifest(name.game).palettes.dark.player;
    const places = new Set();
    let tick = fromTick;
    for (const { rgb, delayMs } of engine.gifFrames(gif)) {
      tick += FRAME_TICKS;
      expect(delayMs).toBe(50);
      if (tick > Math.min(ticks, fromTick + 120 * seconds)) break;
      if (tick % 30 !== 0) continue;
      const { world } = engine.Run.replay(recording, tick);
      const { Position, Glyphs } = world.components;
      const { columns, rows } = world.config.board;
      const [x, y] = findColour(rgb, width, colour);
      const column = (x - width / 2) / cell + columns / 2 - Position.x[world.player] / 2 ** 16;
      const row = (y - 256) / (2 * cell) + rows / 2 - Position.y[world.player] / 2 ** 16;
      const isWithin =
        column >= 0 && column < Glyphs.width[world.player] && row >= 0 && row < Glyphs.height[world.player];
      expect(isWithin, `tick ${tick}: ${column}, ${row} from the player's corner`).toBe(true);
      places.add(`${x} ${y}`);
    }
    expect(places.size).toBeGreaterThan(2);
  });
}

test('a clip of a backdrop that is too busy for its limit is made shorter', async ({ player, engine }) => {
  const { hash } = hashOf(engine, { game: 'flappy-block', mode: 'classic' }, 120 * 150);
  await player.open('t=145', { hash, phase: 'replay' });
  await player.clip();
  const gif = await player.saveClip();
  expect(gif.length).toBeLessThan(3e6);
  const played = engine.measureGif(gif).seconds - CARD_SECONDS;
  expect(played).toBeLessThan(6);
  expect(played).toBeGreaterThan(3);
});

test('a clip is the same in any window, and a slowed run is marked in it', async ({ player, page, engine }) => {
  const clipOf = async (assists = {}) => {
    await player.open('t=0', { hash: hashOf(engine, CASES[2], 12, assists).hash, phase: 'replay' });
    await player.clip();
    return (await player.saveClip()).toString('base64');
  };
  const plain = await clipOf();
  await page.setViewportSize({ width: 390, height: 664 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect((await clipOf()) === plain).toBe(true);
  await expect(page.locator('.clip img')).toHaveAttribute('src', /^data:image\/png/);
  expect((await clipOf({ speed: 70 })) === plain).toBe(false);
});

test("a daily's clip warns, can be cancelled, is shared in one press, and says why it can't be made", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      window.shared = { ...data, files: data.files.map(({ type }) => type) };
    };
  });
  const dialog = page.getByRole('dialog', { name: 'Clip' });
  await player.open('game=flappy-block&seed=daily');
  await player.press('Enter');
  await player.finish();
  await player.click('More', 'Clip');
  await expect(dialog).toContainText("shows today's daily");
  await page.goBack();
  await expect(dialog).toBeHidden();

  await player.clip();
  await player.press('Space');
  expect(await page.evaluate(() => window.shared)).toEqual({ files: ['image/gif'] });
  await player.press('Escape');
  await expect.poll(() => page.evaluate(() => history.state.number)).toBe(0);

  // As a browser does that guards against fingerprinting.
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height);
  });
  await player.press('KeyX');
  await expect(dialog.getByRole('alert')).toContainText("won't let the page read what it has drawn");
  await player.click('Close');
  await expect(player.button('Retry')).toBeFocused();
});

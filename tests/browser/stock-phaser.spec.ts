import { readdirSync, statSync } from 'node:fs';
import { PNG } from 'pngjs';
import { Player } from '../../harness/browser/player';
import { serveSite } from '../../harness/browser/site';
import { buildVariant } from './support/build-variant';
import { expect, test } from './support/test';

const FOLDER = '.cache/stock-phaser';

function phaserBytes(folder: string) {
  const name = readdirSync(`${folder}/assets`).find((file) => file.startsWith('phaser-'));
  return statSync(`${folder}/assets/${name}`).size;
}

/** Gives the board's pixels half a second into a run, and how the run ends. */
async function play(player: Player) {
  await player.openStill('game=flappy-block&seed=1&renderer=canvas');
  await player.press('Space');
  await player.seconds(0.5);
  const address = await player.page.evaluate(() => document.querySelector('canvas').toDataURL());
  const { tick, outcome } = await player.coast();
  return { pixels: PNG.sync.read(Buffer.from(address.split(',')[1], 'base64')).data, end: { tick, outcome } };
}

test('the arcade plays and looks the same on Phaser as it is published', async ({ player, page }) => {
  await buildVariant('vite.config.ts', { mode: 'stock-phaser', build: { outDir: FOLDER } });
  expect(phaserBytes(FOLDER)).toBeGreaterThan(3 * phaserBytes('dist'));

  const site = await serveSite(FOLDER);
  const onStock = new Player(page, site.url);
  try {
    await onStock.open();
    // The cabinets have begun to draw.
    await expect.poll(async () => (await onStock.frames(2)).stage.textures).toBeGreaterThan(8);
    const [stock, small] = [await play(onStock), await play(player)];
    expect(stock.end).toEqual(small.end);
    // A text that lasts becomes one image, whose glow rounds a little differently.
    expect(stock.pixels.filter((channel, index) => Math.abs(channel - small.pixels[index]) > 24).length).toBe(0);
  } finally {
    site.close();
  }
});

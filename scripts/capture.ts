// Makes the README's pictures by playing the built page: the pilot's moves, pressed as real keys.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { launchBrowser, withPlayer } from '../bench/speed/harness';
import { seconds } from '../src/core/units';
import { newSetup } from '../src/games/registry';
import { fly } from '../src/pilot/pilot';
import type { Player } from '../tests/browser/support/player';
import { serveSite } from '../tests/browser/support/site';

const VIEWPORT = { width: 1040, height: 616 };
const TICKS_PER_PICTURE = 6;
const CLIP_TICKS = seconds(2.5);
const CLIPS = [
  { game: 'falling-money', mode: 'rush', seed: 12, fromTick: seconds(5) },
  { game: 'sky-fight', mode: 'ace', seed: 12, fromTick: seconds(76) },
  { game: 'flappy-block', mode: 'classic', seed: 12, fromTick: seconds(8) },
] as const;

async function film(player: Player, { game, mode, seed, fromTick }: (typeof CLIPS)[number]): Promise<Buffer[]> {
  const { inputs } = fly(newSetup({ game, mode }, { seed }), {
    untilTick: fromTick + CLIP_TICKS,
    greedy: true,
  }).recording();
  await player.open(`game=${game}&mode=${mode}&seed=${seed}`);
  await player.page.waitForLoadState('networkidle');
  const pictures: Buffer[] = [];
  let tick = 0;
  await player.press('Enter');
  await player.perform(inputs, async (count) => {
    // At 60 frames a second, or the page would thin its scenery.
    for (const until = tick + count; tick < until; tick += await advance(player, tick, until, fromTick)) {
      if (tick >= fromTick && tick % TICKS_PER_PICTURE === 0)
        pictures.push(PNG.sync.read(await player.page.screenshot()).data);
    }
  });
  return pictures;
}

/** Plays up to the next picture or key, and says how many ticks that was. */
async function advance(player: Player, tick: number, nextKey: number, firstPicture: number): Promise<number> {
  const nextPicture = Math.max(firstPicture, tick - (tick % TICKS_PER_PICTURE) + TICKS_PER_PICTURE);
  const count = Math.min(nextKey, nextPicture) - tick;
  await player.ticks(count, 2);
  return count;
}

/** Each clip has one palette, and a pixel that stays the same is left transparent. */
function encode(clips: readonly Buffer[][]): Uint8Array {
  const gif = gifenc.GIFEncoder();
  for (const pictures of clips) {
    const sample = new Uint8Array(Buffer.concat(pictures.filter((_, index) => index % 10 === 0)));
    const colours = gifenc.quantize(sample, 63);
    let last: Uint8Array | null = null;
    for (const picture of pictures) {
      const indexed = gifenc.applyPalette(new Uint8Array(picture), colours);
      const changes = indexed.map((colour, pixel) => (colour === last?.[pixel] ? colours.length : colour));
      const options = {
        palette: [...colours, [0, 0, 0]],
        transparent: true,
        transparentIndex: colours.length,
        dispose: 1,
        delay: 50,
      };
      gif.writeFrame(changes, VIEWPORT.width, VIEWPORT.height, options);
      last = indexed;
    }
  }
  gif.finish();
  return gif.bytes();
}

execSync('npm run build');
const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
await withPlayer({ browser, url: site.url }, { byHand: true, viewport: VIEWPORT }, async (player) => {
  const clips: Buffer[][] = [];
  for (const clip of CLIPS) clips.push(await film(player, clip));
  writeFileSync('docs/play.gif', encode(clips));

  await player.page.setViewportSize({ width: 1366, height: 650 });
  await player.open();
  await player.page.waitForLoadState('networkidle');
  await player.frames(420);
  await player.page.screenshot({ path: 'docs/title.png', animations: 'disabled' });
});
await browser.close();
site.close();

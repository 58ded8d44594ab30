// Makes the README's and the site's pictures by racing on the built page: the pilot's moves, pressed as real keys.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { launchBrowser, withPlayer } from '../harness/browser/launch';
import type { Player } from '../harness/browser/player';
import { serveSite } from '../harness/browser/site';
import { challengeCodeOf } from '../harness/challenge-code';
import { seedSetup, stylesOf } from '../harness/modes';
import { simulatedPlayer } from '../harness/players/trials';
import { seconds } from '../src/core/units';
import { fly } from '../src/pilot/pilot';
import { CASUAL } from '../src/pilot/player';
import { type Recording, Run } from '../src/runs/run';

const VIEWPORT = { width: 1040, height: 616 };
const TICKS_PER_PICTURE = 6;
const CLIP_TICKS = seconds(2.5);
const CLIPS = [
  { game: 'flappy-block', mode: 'classic', seed: 12, fromTick: seconds(9) },
  { game: 'sky-fight', mode: 'ace', seed: 12, fromTick: seconds(16) },
  { game: 'falling-money', mode: 'rush', seed: 12, fromTick: seconds(5) },
] as const;
const FRIENDS = ['Ada', 'Kenji', 'Noor', 'Zoë'];

type Clip = (typeof CLIPS)[number];

/** Opens a challenge on the clip's level. The friends are simulated players who last until the clip at least. */
async function openRace(player: Player, clip: Clip): Promise<Uint8Array> {
  const setup = seedSetup(clip, clip.seed);
  const runs: Recording[] = [];
  for (let tried = 0; tried < 500 && runs.length < FRIENDS.length; tried++) {
    const run = new Run(setup);
    const friend = simulatedPlayer(clip, CASUAL, tried, tried % 2 ? 'risky' : 'cautious');
    while (!run.isOver && run.world.tick < seconds(90)) run.step(friend(run.world));
    if (run.world.tick > clip.fromTick + seconds(0.5)) runs.push(run.recording());
  }
  const code = challengeCodeOf(Object.fromEntries(runs.map((run, index) => [FRIENDS[index], run])));
  await player.open('', { hash: `#challenge=${code}`, phase: 'ready' });
  await player.page.waitForLoadState('networkidle');
  return fly(setup, stylesOf(setup), { untilTick: clip.fromTick + CLIP_TICKS, greedy: true }).recording().inputs;
}

async function film(player: Player, clip: Clip): Promise<Buffer[]> {
  const { fromTick } = clip;
  const inputs = await openRace(player, clip);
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

/** The moment of a clip at which the ghosts are furthest from the player, who would otherwise cover them. */
async function photograph(player: Player, clip: Clip, path: string): Promise<void> {
  const inputs = await openRace(player, clip);
  await player.press('Enter');
  let [tick, widest] = [0, -1];
  await player.perform(inputs, async (count) => {
    for (const until = tick + count; tick < until; tick += await advance(player, tick, until, clip.fromTick)) {
      if (tick < clip.fromTick) continue;
      const { player: own, ghosts } = await player.inspect();
      const spread = ghosts.reduce((sum, { x, y }) => sum + Math.sqrt(Math.hypot(x - own.x, y - own.y)), 0);
      if (spread > widest) await player.page.screenshot({ path });
      widest = Math.max(widest, spread);
    }
  });
}

execSync('npm run build');
const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const rig = { browser, url: site.url };

// For a chat's preview of a link, and for the manifest. Their sizes are stated in build/link-preview.ts.
await withPlayer(rig, { byHand: true, viewport: { width: 1200, height: 630 } }, (player) =>
  photograph(player, CLIPS[0], 'public/pictures/preview.png'),
);
await withPlayer(rig, { byHand: true, viewport: { width: 1280, height: 720 } }, (player) =>
  photograph(player, CLIPS[1], 'public/pictures/wide.png'),
);
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
await withPlayer(rig, { byHand: true, ...PHONE }, async (player) => {
  await openRace(player, CLIPS[0]);
  // A touch, so that the card names no keys.
  await player.page.locator('.dare').tap();
  await player.scenery();
  await player.page.screenshot({ path: 'public/pictures/narrow.png' });
});

await withPlayer(rig, { byHand: true, viewport: VIEWPORT }, async (player) => {
  const clips: Buffer[][] = [];
  for (const clip of CLIPS) clips.push(await film(player, clip));
  writeFileSync('docs/play.gif', encode(clips));

  await player.page.setViewportSize({ width: 1366, height: 650 });
  await player.open();
  await player.page.getByText('No streak yet').waitFor();
  await player.page.getByText('Record:').first().waitFor();
  // In steps, so that the cabinets' scenery can arrive between them.
  for (let step = 0; step < 42; step++) await player.frames(10);
  await player.page.screenshot({ path: 'docs/title.png', animations: 'disabled' });

  await player.open('game=falling-money&tour', { phase: 'replay' });
  await player.click('Skip', 'Skip', 'Step', 'Step');
  await player.scenery();
  await player.frames(10);
  await player.page.screenshot({ path: 'docs/inspector.png' });
});
await browser.close();
site.close();

// Makes the README's and the site's pictures by racing on the built page: the pilot's moves, pressed as real keys.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { BrowserContextOptions } from '@playwright/test';
import { launchBrowser, withPlayer } from '../harness/browser/launch';
import type { Player } from '../harness/browser/player';
import { challengeCodeOf } from '../harness/challenge-code';
import { seedSetup, stylesOf } from '../harness/modes';
import { simulatedPlayer } from '../harness/players/trials';
import { seconds } from '../src/core/units';
import { fly } from '../src/pilot/pilot';
import { CASUAL } from '../src/pilot/player';
import { type Recording, Run } from '../src/runs/run';

/** A clip has the site's address in it, so the page is given the one that `npm start` has. No server is there. */
const SITE = 'http://127.0.0.1:8420/';
const RACES = [
  { game: 'sky-fight', mode: 'ace', ticks: seconds(52) },
  { game: 'flappy-block', mode: 'classic', ticks: seconds(20) },
  { game: 'falling-money', mode: 'rush', ticks: seconds(45) },
] as const;
const FRIENDS = ['Ada', 'Kenji', 'Noor', 'Zoë'];

type Race = (typeof RACES)[number];

function onSite(options: BrowserContextOptions, task: (player: Player) => Promise<void>): Promise<void> {
  return withPlayer({ browser, url: SITE }, { byHand: true, ...options }, async (player) => {
    await player.page.route(`${SITE}**`, (route) =>
      route.fulfill({ path: `dist${new URL(route.request().url()).pathname.replace(/\/$/, '/index.html')}` }),
    );
    await task(player);
  });
}

/** Opens a challenge, and gives the pilot's inputs. The friends are simulated players who last nearly as long. */
async function openRace(player: Player, race: Race): Promise<Uint8Array> {
  const setup = seedSetup(race, 12);
  const runs: Recording[] = [];
  for (let tried = 0; tried < 500 && runs.length < FRIENDS.length; tried++) {
    const run = new Run(setup);
    const friend = simulatedPlayer(race, CASUAL, tried, tried % 2 ? 'risky' : 'cautious');
    while (!run.isOver && run.world.tick < race.ticks + seconds(4)) run.step(friend(run.world));
    if (run.world.tick > race.ticks - seconds(6)) runs.push(run.recording());
  }
  const code = challengeCodeOf(Object.fromEntries(runs.map((run, index) => [FRIENDS[index], run])));
  await player.open('', { hash: `#challenge=${code}`, phase: 'ready' });
  await player.scenery();
  return fly(setup, stylesOf(setup), { untilTick: race.ticks, greedy: true }).recording().inputs;
}

/** The moment of a race at which the ghosts are furthest from the player, who would otherwise cover them. */
async function photograph(player: Player, race: Race, path: string): Promise<void> {
  const inputs = await openRace(player, race);
  await player.press('Enter');
  let widest = -1;
  await player.perform(inputs.subarray(0, seconds(18)), async (count) => {
    // At 60 frames a second, or the page would thin its scenery.
    await player.ticks(count, 2);
    const { tick, player: own, ghosts } = await player.inspect();
    const spread = ghosts.reduce((sum, { x, y }) => sum + Math.sqrt(Math.hypot(x - own.x, y - own.y)), 0);
    if (tick < seconds(9) || spread <= widest) return;
    await player.page.screenshot({ path });
    widest = spread;
  });
}

/** A clip without its header and its end. The first frame takes the file's palette as its own, as the others have. */
function framesOf(gif: Buffer): Buffer {
  const paletteEnd = 13 + (3 << ((gif[10] & 7) + 1));
  // After the palette come 19 bytes that make it loop, and the first frame's 18, of which the last has its flags.
  const flags = paletteEnd + 36;
  const parts = [gif.subarray(paletteEnd + 19, flags), Buffer.of(gif[10] & 0x87), gif.subarray(13, paletteEnd)];
  return Buffer.concat([...parts, gif.subarray(flags + 1, -1)]);
}

execSync('npm run build');
const browser = await launchBrowser();

// For a chat's preview of a link, and for the manifest. Their sizes are stated in build/link-preview.ts.
await onSite({ viewport: { width: 1200, height: 630 } }, (player) =>
  photograph(player, RACES[1], 'public/pictures/preview.png'),
);
await onSite({ viewport: { width: 1280, height: 720 } }, (player) =>
  photograph(player, RACES[0], 'public/pictures/wide.png'),
);
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
await onSite(PHONE, async (player) => {
  await openRace(player, RACES[1]);
  // A touch, so that the card names no keys.
  await player.page.locator('.dare').tap();
  await player.scenery();
  await player.page.screenshot({ path: 'public/pictures/narrow.png' });
});

await onSite({}, async (player) => {
  const clips: Buffer[] = [];
  for (const race of RACES) {
    const inputs = await openRace(player, race);
    await player.press('Enter');
    await player.perform(inputs);
    await player.finish();
    await player.clip();
    clips.push(await player.saveClip());
  }
  const [first, ...rest] = clips;
  writeFileSync('docs/play.gif', Buffer.concat([first.subarray(0, -1), ...rest.map(framesOf), first.subarray(-1)]));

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

import { type Rig, withPlayer } from '../../harness/browser/launch';
import { type Player, takeOverFrames } from '../../harness/browser/player';
import { challengeCodeOf } from '../../harness/challenge-code';
import { seedSetup, stylesOf, titleOf } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import type { Recording } from '../../src/runs/run';
import type { Row } from './row';

/** Each game's longest-lasting mode. */
const MODES = [
  { game: 'falling-money', mode: 'rush' },
  { game: 'sky-fight', mode: 'ace' },
  { game: 'flappy-block', mode: 'classic' },
];
const NAMES = ['Ada', 'Bo', 'Cyprian', 'علي', '李小龍', 'Swift Otter', 'שרה', 'Zoë'];
const RUN_TICKS = seconds(300);
const RACED_TICKS = seconds(8);
const WARM_UP_FRAMES = 120;
const LOADS = 3;

export async function challenges(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of MODES) {
    const setup = seedSetup(name, 12);
    const { inputs } = fly(setup, stylesOf(setup), { untilTick: RUN_TICKS }).recording();
    // Each is a tick shorter than the last, so that no two are the same run.
    const runs = NAMES.map((player, index) => [player, { setup, inputs: inputs.subarray(0, inputs.length - index) }]);
    const link = `?debug#challenge=${challengeCodeOf(Object.fromEntries(runs) as Record<string, Recording>)}`;
    const plain = `?debug&game=${setup.game}&mode=${setup.mode}&rules=${setup.rules}&seed=12`;

    const laterMs = (await medianReadyMs(rig, link)) - (await medianReadyMs(rig, plain));
    const race = await withPlayer(rig, { byHand: false }, (player) => timeRace(player, link, inputs));
    rows.push(
      {
        what: `Ready after a plain level, 8 runs of ${(inputs.length / seconds(60)).toFixed(1)} minutes: ${titleOf(name)}`,
        measured: `${laterMs.toFixed(0)} ms`,
        target: '1 s',
        holds: laterMs <= 1000,
      },
      {
        what: `Frames a second with ${race.ghosts} ghosts, no GPU: ${titleOf(name)}`,
        measured: race.perSecond.toFixed(0),
        target: '60, less 5 for noise',
        holds: race.perSecond >= 55,
      },
    );
  }
  return rows;
}

async function medianReadyMs(rig: Rig, address: string): Promise<number> {
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    await withPlayer(rig, { byHand: false }, async ({ page }) => {
      await page.goto(rig.url + address, { waitUntil: 'commit' });
      const ready = await page.waitForFunction(() => document.querySelector('.card.ready') && performance.now());
      times.push((await ready.jsonValue()) as number);
    });
  }
  return percentile(times, 50);
}

/** Races live on the browser's own frames. Each is told that two ticks have passed, or one where a key is due. */
async function timeRace(player: Player, link: string, inputs: Uint8Array) {
  const { page, url } = player;
  await page.addInitScript(() => {
    window.realFrame = window.requestAnimationFrame.bind(window);
  });
  await page.addInitScript(takeOverFrames);
  await page.goto(url + link, { waitUntil: 'networkidle' });
  await player.settle('ready');
  await player.press('F2', 'Enter');
  const timed: number[] = await page.evaluate(raceInPage, [...inputs.subarray(0, RACED_TICKS)]);
  const { phase, ghosts } = await player.inspect();
  if (phase !== 'playing') throw new Error('The race ended early, so its frames say nothing.');
  const warm = timed.slice(WARM_UP_FRAMES);
  return { ghosts: ghosts.length, perSecond: ((warm.length - 1) * 1000) / (warm.at(-1) - warm[0]) };
}

/** Gives the time of each frame. */
async function raceInPage(inputs: number[]): Promise<number[]> {
  const keys = { 1: 'ArrowLeft', 2: 'ArrowRight', 4: 'Space', 8: 'KeyS' };
  const send = (type: string, code: string): boolean => dispatchEvent(new KeyboardEvent(type, { code }));
  const timed: number[] = [];
  for (let tick = 0, held = 0; tick < inputs.length; ) {
    const time: number = await new Promise(window.realFrame);
    const steering = inputs[tick] & 3;
    if (steering !== held && steering) send('keydown', keys[steering]);
    if (steering !== held && held) send('keyup', keys[held]);
    held = steering;
    for (const press of [4, 8].filter((bit) => inputs[tick] & bit)) {
      for (const type of ['keydown', 'keyup']) send(type, keys[press]);
    }
    const ticks = inputs[tick + 1] === held ? 2 : 1;
    window.runFrames(1, (ticks * 1000) / 120 + 1e-5);
    timed.push(time);
    tick += ticks;
  }
  return timed;
}

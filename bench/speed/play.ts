import type { Page } from '@playwright/test';
import { seedSetup, stylesOf } from '../../harness/modes';
import { fly } from '../../src/pilot/pilot';
import { DEFAULT_SEAT_KEYS } from '../../src/runs/party/seat-keys';
import { type BenchRig, type Build, inTurn } from './bench-rig';
import type { BusyScene } from './busy-scenes';
import { checkStillFlying, holdFrames, joinPlay, restart, waitForFrames, withPacedPage } from './live-play';
import { processorSeconds } from './processor-time';
import { type Row, sideBySide } from './row';

/** A shared machine's speed drifts, so the builds take short turns. */
const TURN_FRAMES = 120;
const TURNS = { plain: 4, slowed: 2 };
/** Two ticks a frame, and a few frames more. */
const TURN_TICKS = 2 * TURN_FRAMES + 30;
const PARTY_SEED = 12;
const SLOWDOWN = 4;
/** A frame that comes this long after the last has missed its turn. */
const LATE_MS = 25;
const LEAST_PER_SECOND = 55;
const MOST_COST_RATIO = 1.15;

interface Playing extends Build {
  readonly page: Page;
}

interface Timing {
  processorSeconds: number;
  frames: number;
  readonly gapsMs: number[];
}

/** Four seats that all fly as the pilot does, so that none drops out and every board stays busy. */
export function party(rig: BenchRig): Promise<Row[]> {
  return inTurn(rig.scenes(), ({ title, recording }) => {
    const setup = seedSetup(recording.setup, PARTY_SEED);
    const query = `game=${setup.game}&mode=${setup.mode}&seed=${PARTY_SEED}&rules=${setup.rules}&party=4`;
    const scene = { title, query, recording: fly(setup, stylesOf(setup)).recording() };
    // A round that is won in a few seconds lasts for one turn.
    const turns = scene.recording.inputs.length > (TURNS.plain + 1) * TURN_TICKS ? TURNS.plain : 1;
    return withPacedPage(rig, scene, async ({ page }) => {
      await page.evaluate((seats) => Object.assign(window.pace, { seats }).frames, DEFAULT_SEAT_KEYS);
      await joinPlay(page, scene.recording, turns * TURN_TICKS);
      const timings = await takeTurns([{ ...rig, page }], scene, turns, 1);
      return [costRow(`Share of a core, four seats: ${title}`, timings), rateRow('Frames a second', timings)];
    });
  }).then((rows) => rows.flat());
}

export async function play(rig: BenchRig): Promise<Row[]> {
  const rows = await inTurn(rig.scenes(), (scene) =>
    withEachPlaying(rig.builds, scene, async (all) => {
      const plain = await takeTurns(all, scene, TURNS.plain, 1);
      const slowed = await takeTurns(all, scene, TURNS.slowed, SLOWDOWN);
      return [
        costRow(`Share of a core in play: ${scene.title}`, plain),
        rateRow(`Frames a second: ${scene.title}`, plain),
        rateRow(`The same, slowed ${SLOWDOWN} times`, slowed),
      ];
    }),
  );
  return rows.flat();
}

/** Opens the scene in every build, with its run under way and its frames held. */
function withEachPlaying<Answer>(
  [build, ...rest]: readonly Build[],
  scene: BusyScene,
  task: (all: Playing[]) => Promise<Answer>,
): Promise<Answer> {
  if (!build) return task([]);
  return withPacedPage(build, { query: scene.query }, async ({ page }) => {
    await joinPlay(page, scene.recording, (TURNS.plain + TURNS.slowed) * TURN_TICKS);
    await holdFrames(page, true);
    return withEachPlaying(rest, scene, (others) => task([{ ...build, page }, ...others]));
  });
}

async function takeTurns(all: Playing[], scene: BusyScene, turns: number, slowdown: number): Promise<Timing[]> {
  const timings = all.map((): Timing => ({ processorSeconds: 0, frames: 0, gapsMs: [] }));
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, playing] of all.entries()) await takeTurn(playing, scene, slowdown, timings[index]);
  }
  return timings;
}

async function takeTurn({ browser, page }: Playing, scene: BusyScene, slowdown: number, timing: Timing): Promise<void> {
  await holdFrames(page, false);
  // Falling Money is won in a few seconds, so it is played again for each turn.
  if (await page.evaluate((ticks) => window.pace.tick + ticks > window.pace.inputs.length, TURN_TICKS)) {
    await waitForFrames(page, TURN_TICKS);
    await restart(page);
    await joinPlay(page, scene.recording, TURN_TICKS);
  }
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  let times: number[] = [];
  timing.processorSeconds += await processorSeconds(browser, async () => {
    await page.evaluate(() => (window.pace.realTimes = []));
    await waitForFrames(page, TURN_FRAMES);
    await holdFrames(page, true);
    times = await page.evaluate(() => window.pace.realTimes);
  });
  // The slowing is a thread that spins, and would take time from the other build's turn.
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  await checkStillFlying(page);
  timing.frames += times.length;
  timing.gapsMs.push(...times.slice(1).map((time, index) => time - times[index]));
}

/** Each frame counts as a 60th of a second, so that a build which drops some doesn't look cheaper for it. */
function costRow(what: string, timings: Timing[]): Row {
  const shares = timings.map(({ processorSeconds, frames }) => (100 * processorSeconds) / (frames / 60));
  const row = { what, ...sideBySide(shares, (share) => `${share.toFixed(0)}%`) };
  if (shares.length === 1) return row;
  const ratio = shares[0] / shares[1];
  const measured = `${row.measured}, ${ratio.toFixed(2)} times`;
  return { ...row, measured, target: `${MOST_COST_RATIO} times`, holds: ratio <= MOST_COST_RATIO };
}

function rateRow(what: string, timings: Timing[]): Row {
  const perSecond = ({ gapsMs }: Timing): number => (1000 * gapsMs.length) / gapsMs.reduce((sum, gap) => sum + gap);
  const late = ({ gapsMs }: Timing): string => `${gapsMs.filter((gap) => gap > LATE_MS).length} of ${gapsMs.length}`;
  return {
    what,
    ...sideBySide(timings, (timing) => `${perSecond(timing).toFixed(0)}, ${late(timing)} late`),
    target: `60, less ${60 - LEAST_PER_SECOND} for noise`,
    holds: perSecond(timings[0]) >= LEAST_PER_SECOND,
  };
}

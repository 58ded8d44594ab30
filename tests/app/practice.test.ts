import { expect, test } from 'vitest';
import { catalog, seedSetup, stylesOf } from '../../harness/modes';
import { partReached } from '../../src/app/practice/reached';
import { IDLE, LEFT, RIGHT } from '../../src/core/input';
import { finishJob } from '../../src/core/job';
import { seconds } from '../../src/core/units';
import { perkCount } from '../../src/games/falling-money/perks';
import { flyToPart } from '../../src/pilot/hand-over';
import { RunStore } from '../../src/platform/storage/run-store';
import { Run } from '../../src/runs/run';
import { partAt } from '../../src/runs/setup/parts';
import { Timeline } from '../../src/runs/timeline';
import { useFakeDatabase } from '../support/fake-database';
import { aRun, RANKINGS } from '../support/stored-runs';

useFakeDatabase();

const ACE = { game: 'sky-fight', mode: 'ace' };
const RUSH = { game: 'falling-money', mode: 'rush' };
const partsOf = (name) => catalog.modeInfo(name).loadParts();

async function reachedWith(name, runs) {
  const store = new RunStore(catalog);
  for (const run of runs) await store.save(aRun({ ...name, ...run }));
  return partReached(store, name, await partsOf(name));
}

test('the longest real run says what is reached, by its own rules, whatever its score or speed', async () => {
  const runs = [
    { rules: 2, ticks: seconds(74), score: 9000 },
    // Sectors last 22 s in version 1, and 25 s in version 2.
    { rules: 1, ticks: seconds(67), score: 10, speed: 50 },
    { rules: 1, ticks: seconds(5), score: 500, speed: 50 },
    { rules: 2, ticks: seconds(300), origin: 'practice' },
  ];
  expect(await reachedWith(ACE, runs)).toBe(4);
});

test('a course reaches no hall', async () => {
  const { game, mode, level } = RANKINGS.course;
  expect(await reachedWith({ game, mode }, [{ score: 15 }, { score: 90, level }])).toBe(2);
});

test("a missed quota doesn't reach the next shift", async () => {
  const lost = Run.replay({ setup: seedSetup({ ...RUSH, rules: 1 }, 1), inputs: new Uint8Array(seconds(60)) });
  expect(lost.result().outcome).toBe('lost');
  expect(await reachedWith(RUSH, [lost.result()])).toBe(1);
});

test.each(
  catalog.modeNames.filter((name) => {
    const { loadParts, levelKinds } = catalog.modeInfo(name);
    return loadParts && levelKinds.includes('seed');
  }),
)('in $game $mode the pilot hands over in the part asked for, with time to react', async (name) => {
  const [setup, parts, timeline] = [seedSetup(name, 12), await partsOf(name), new Timeline()];
  const inputs = finishJob(flyToPart(setup, stylesOf(setup), parts, 2, timeline));
  const run = timeline.replay({ setup, inputs });
  expect(run.result()).toEqual(Run.replay({ setup, inputs }).result());
  expect(partAt(parts, run.world.table, run.result())).toBe(2);
  for (const [input, time] of [
    [IDLE, 0.7],
    [LEFT, 0.4],
    [RIGHT, 0.4],
  ]) {
    const taken = run.copy();
    for (let tick = 0; tick < seconds(time); tick++) taken.step(input);
    expect(taken.isOver).toBe(false);
  }
});

test('practice in Rush arrives with a perk from each earlier break, and leaves the falling pair to the player', async () => {
  const setup = seedSetup(RUSH, 3);
  const inputs = finishJob(flyToPart(setup, stylesOf(setup), await partsOf(RUSH), 3, new Timeline()));
  const { world } = Run.replay({ setup, inputs });
  expect([perkCount(world), world.queries.crates.length]).toEqual([1, 2]);
});

test('a pilot that loses on the way hands nothing over', async () => {
  const setup = seedSetup({ game: 'flappy-block', mode: 'classic' }, 3);
  const idle = { input: () => IDLE, isDone: () => true };
  const asleep = (world) => [{ ...stylesOf(setup)(world, false)[0], passes: [{ width: 1, manoeuvres: () => [idle] }] }];
  expect(finishJob(flyToPart(setup, asleep, await partsOf(setup), 2, new Timeline()))).toBeNull();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { ACTION, IDLE, LEFT, MAGIC, RIGHT } from '../../src/core/input';
import { seal, unseal } from '../../src/records/collection';
import { RUNS } from '../../src/records/run-collection';
import { checkResult, storedRecording } from '../../src/records/stored-recording';
import { storedRunOf } from '../../src/records/stored-run';
import { Run } from '../../src/runs/run';
import { LARGEST_SEED, seedLevel } from '../../src/runs/setup/level';
import { aRun, DOCK, RANKINGS } from '../support/stored-runs';

const FACTS = { speed: 70, par: 0, date: 1_800_000_000_000, origin: 'fresh', name: '李 🐕' };
const LEVELS = [
  ...catalog.modeNames
    .filter((name) => catalog.modeInfo(name).levelKinds.includes('seed'))
    .map((name) => ({ ...name, level: seedLevel(LARGEST_SEED) })),
  { ...RANKINGS.course, level: DOCK },
  RANKINGS.room,
];
const isReadable = (written) => 'item' in unseal(RUNS, written, catalog);
const playBack = async (run, content) => {
  const recording = storedRecording(run, await catalog.loadMode(run), content);
  checkResult(run, recording, Run.replay(recording).result());
  return recording;
};

test.each(LEVELS)('a run of $game $mode on a $level.kind is stored, and plays back the same', async (name) => {
  const setup = await catalog.loadSetup(name);
  const holds = fc.array(fc.tuple(fc.constantFrom(IDLE, LEFT, RIGHT, ACTION, MAGIC), fc.integer({ min: 1, max: 90 })));
  const property = fc.asyncProperty(holds, async (held) => {
    const inputs = Uint8Array.from(held.flatMap(([input, ticks]) => Array(ticks).fill(input)));
    const run = Run.replay({ setup, inputs });
    const { item } = unseal(RUNS, JSON.parse(JSON.stringify(seal(storedRunOf(run, FACTS)))), catalog);
    expect(item.result).toEqual(run.result());
    const recording = await playBack(item, DOCK.content);
    expect([recording.setup.level, recording.inputs]).toEqual([setup.level, run.recording().inputs]);
  });
  await fc.assert(property, { numRuns: 10 });
});

test("a run's id doesn't depend on its par, and can be handed on to the same run played further", async () => {
  const run = new Run(await catalog.loadSetup(LEVELS[0]));
  const { id } = storedRunOf(run, FACTS);
  expect(storedRunOf(run, { ...FACTS, par: 500 }).id).toBe(id);
  run.step(IDLE);
  expect([storedRunOf(run, FACTS).id === id, storedRunOf(run, { ...FACTS, id }).id === id]).toEqual([false, true]);
});

test('a change to any field is noticed', () => {
  const run = seal(aRun(RANKINGS.course));
  const changes = {
    ...{ format: 3, id: '0', game: 'sky-fight', mode: 'escape', rules: 2, speed: 90, level: seedLevel(1) },
    ...{ inputs: 'AQIE', par: 1, date: 1, origin: 'daily', name: 'Adb', check: '0' },
  };
  const results = Object.entries({ ticks: 1, score: 11, outcome: 'won', stars: 1 });
  const altered = [
    ...Object.entries(changes).map(([field, value]) => ({ ...run, [field]: value })),
    ...results.map(([field, value]) => ({ ...run, result: { ...run.result, [field]: value } })),
  ];
  expect([...Object.keys(changes), 'result'].sort()).toEqual(Object.keys(run).sort());
  expect([run, ...altered].filter(isReadable)).toEqual([run]);
});

test.each([{ mode: 'rush' }, { rules: 99 }, { level: RANKINGS.room.level }])(
  'a run of a mode, version or kind of level that this arcade lacks is from a newer one: %j',
  (fields) => expect(unseal(RUNS, seal(aRun(fields)), catalog)).toEqual({ fault: 'newer' }),
);

test.each([
  ['course is no longer stored', aRun(RANKINGS.course), undefined],
  ['course is damaged', aRun(RANKINGS.course), { ...DOCK.content, walls: DOCK.content.walls.slice(1) }],
  ["can't be read", aRun({ inputs: 'A' }), undefined],
  ['too long to play back', aRun({ ticks: 2 ** 40 }), undefined],
  ["doesn't play back to its saved result (3 stars)", aRun({ ...RANKINGS.room, outcome: 'won', stars: 7 }), undefined],
])('playing back is refused: %s', (message, run, content) => expect(playBack(run, content)).rejects.toThrow(message));

test('a difference in any part of the result is reported', async () => {
  const setup = await catalog.loadSetup(RANKINGS.room);
  const run = storedRunOf(Run.replay({ setup, inputs: new Uint8Array(1000) }), FACTS);
  for (const change of [{ ticks: run.result.ticks + 1 }, { score: 1 }, { outcome: null }, { stars: 1 }]) {
    await expect(playBack({ ...run, result: { ...run.result, ...change } })).rejects.toThrow("doesn't play back");
  }
});

import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTION, IDLE, LEFT, MAGIC, RIGHT } from '../../src/core/input';
import { roomSetup } from '../../src/games/flappy-block/rooms';
import { MODES, newSetup } from '../../src/games/registry';
import { recordingOf } from '../../src/records/recording-of';
import { StoredRunSchema, storedRunOf } from '../../src/records/stored-run';
import { Run } from '../../src/runs/run';
import { aRun, BOARDS, DOCK } from '../support/stored-runs';

const FACTS = { speed: 70, par: 0, date: 1_800_000_000_000, origin: 'fresh', name: '李 🐕' };
const onDock = () => newSetup(BOARDS.flappy, { seed: 0, course: DOCK });
const LEVELS = [
  ...MODES.filter(({ mode }) => mode !== 'escape').map((mode) => [
    `${mode.game} ${mode.mode}`,
    () => newSetup(mode, { seed: 4294967295 }),
  ]),
  ['a course', onDock],
  ['a room', () => roomSetup(2)],
];

test.each(LEVELS)('a run stored from %s is valid and plays back to the same result', (_, makeSetup) => {
  const holds = fc.array(fc.tuple(fc.constantFrom(IDLE, LEFT, RIGHT, ACTION, MAGIC), fc.integer({ min: 1, max: 90 })));
  fc.assert(
    fc.property(holds, (held) => {
      const setup = makeSetup();
      const run = Run.replay({
        setup,
        inputs: Uint8Array.from(held.flatMap(([input, ticks]) => Array(ticks).fill(input))),
      });
      const stored = v.parse(StoredRunSchema, JSON.parse(JSON.stringify(storedRunOf(run, FACTS))));
      const recording = recordingOf(stored, DOCK);
      expect(recording).toEqual(run.recording());
      expect(Run.replay(recording).result()).toEqual(stored.result);
    }),
    { numRuns: 10 },
  );
});

test('a change to any field is noticed', () => {
  const run = aRun({ ...BOARDS.course });
  const changes = {
    ...{ format: 2, id: '0', game: 'sky-fight', mode: 'escape', rules: 2, speed: 90, seed: 8, courseId: null, room: 1 },
    ...{ inputs: 'AQIE', par: 1, date: 1, origin: 'daily', name: 'Adb' },
  };
  const results = Object.entries({ ticks: 1, score: 11, outcome: 'won', stars: 1 });
  const altered = [
    ...Object.entries(changes).map(([field, value]) => ({ ...run, [field]: value })),
    ...results.map(([field, value]) => ({ ...run, result: { ...run.result, [field]: value } })),
  ];
  expect([...Object.keys(changes), 'result'].sort()).toEqual(Object.keys(run).sort());
  expect([run, ...altered].filter((candidate) => v.is(StoredRunSchema, candidate))).toEqual([run]);
});

test.each([{ mode: 'rush' }, { room: 1 }, { courseId: BOARDS.course.courseId }, { ...BOARDS.room, room: null }])(
  'a run on a level that its mode lacks is invalid: %j',
  (fields) => expect(v.is(StoredRunSchema, aRun(fields))).toBe(false),
);

test('a room is played back under the rules that its run names', () => {
  expect(recordingOf(aRun({ ...BOARDS.room, rules: 9 }), null).setup).toMatchObject({ rules: 9, room: 1 });
});

test.each([
  ['course is no longer stored', aRun(BOARDS.course), null],
  ['course is no longer stored', aRun(BOARDS.course), DOCK],
  ["can't be read", aRun({ inputs: 'A' }), null],
  ['too long to play back', aRun({ ticks: 2 ** 40 }), null],
])('playing back is refused: %s', (message, run, course) => {
  expect(() => recordingOf(run, course)).toThrow(message);
});

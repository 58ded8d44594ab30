import fc from 'fast-check';
import { gapRange } from '../../src/courses/course';
import { NAME_LENGTH, SPEEDS } from '../../src/records/settings';
import { runId } from '../../src/records/stored-run';

export const BOARDS = {
  money: { game: 'falling-money', mode: 'classic', speed: 100, courseId: null, room: null },
  sky: { game: 'sky-fight', mode: 'classic', speed: 100, courseId: null, room: null },
  slowSky: { game: 'sky-fight', mode: 'classic', speed: 50, courseId: null, room: null },
  flappy: { game: 'flappy-block', mode: 'classic', speed: 100, courseId: null, room: null },
  course: { game: 'flappy-block', mode: 'classic', speed: 100, courseId: '0123456789abcdef', room: null },
  room: { game: 'flappy-block', mode: 'escape', speed: 100, courseId: null, room: 1 },
};

export const DOCK = {
  name: 'The loading dock',
  walls: [
    { gap: 16, height: 10, spacing: 44, blackBox: false, bone: null },
    { gap: 13, height: 9, spacing: 40, blackBox: true, bone: 12 },
  ],
};

/** A sound stored run that was never played: in Sky Fight, unless the fields say otherwise. */
export function aRun({ ticks = 600, score = 10, outcome = 'lost', stars = 0, ...fields } = {}) {
  const content = {
    ...BOARDS.sky,
    ...{ rules: 1, seed: 7, inputs: 'AQID', par: 0, date: Date.UTC(2026, 0, 2), origin: 'fresh', name: 'Ada' },
    result: { ticks, score, outcome, stars },
    ...fields,
  };
  return { format: 1, id: runId(content), ...content };
}

const anyName = fc.string({ unit: 'binary', maxLength: NAME_LENGTH });

/** Narrow ranges, so that ties are common. */
export function anyRunOn(board) {
  return fc
    .record({
      ticks: fc.integer({ min: 590, max: 640 }),
      score: fc.integer({ min: -1, max: 5 }),
      outcome: fc.constantFrom('won', 'lost'),
      stars: fc.integer({ min: 0, max: board.room ? 7 : 0 }),
      par: fc.constantFrom(0, 600, 620),
      seed: fc.integer({ min: 0, max: 2 }),
      date: fc.integer({ min: 0, max: 20 }),
      origin: fc.constantFrom('fresh', 'chosen', 'daily', 'practice'),
      name: anyName,
    })
    .map((fields) => aRun({ ...board, ...fields }));
}

export const anyRun = fc.oneof(...Object.values(BOARDS).map(anyRunOn));

const anyWall = fc.integer({ min: 3, max: 30 }).chain((height) =>
  fc.record({
    gap: fc.integer({ min: gapRange(height).least, max: gapRange(height).most }),
    height: fc.constant(height),
    spacing: fc.integer({ min: 10, max: 250 }),
    blackBox: fc.boolean(),
    bone: fc.option(fc.integer({ min: 1, max: 30 })),
  }),
);

export const anyBackup = fc.record({
  runs: fc.array(anyRun, { maxLength: 6 }),
  courses: fc.array(fc.record({ name: anyName, walls: fc.array(anyWall, { minLength: 1, maxLength: 4 }) }), {
    maxLength: 3,
  }),
  settings: fc.record({ muted: fc.boolean(), name: anyName, speed: fc.constantFrom(...SPEEDS) }, { requiredKeys: [] }),
});

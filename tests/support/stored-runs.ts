import fc from 'fast-check';
import { finishJob } from '../../src/core/job';
import { gapRange } from '../../src/games/flappy-block/courses/course';
import { courseLevel } from '../../src/games/flappy-block/courses/course-levels';
import { writeBackup } from '../../src/records/backup/write-backup';
import { checksumOf } from '../../src/records/checksum';
import { holdingsFrom } from '../../src/records/collections';
import { NAME_LENGTH, SPEEDS } from '../../src/records/settings';

export const DOCK = courseLevel({
  name: 'The loading dock',
  walls: [
    { gap: 16, height: 10, spacing: 44, blackBox: false, bone: null },
    { gap: 13, height: 9, spacing: 40, blackBox: true, bone: 12 },
  ],
});

const ranking = (game, mode, level = null, speed = 100) => ({ game, mode, rules: 1, speed, level });

export const RANKINGS = {
  money: ranking('falling-money', 'classic'),
  sky: ranking('sky-fight', 'classic'),
  slowSky: ranking('sky-fight', 'classic', null, 50),
  flappy: ranking('flappy-block', 'classic'),
  course: ranking('flappy-block', 'classic', { kind: DOCK.kind, id: DOCK.id }),
  room: ranking('flappy-block', 'escape', { kind: 'room', id: 1 }),
};

/** A sound stored run that was never played: in Sky Fight, unless the fields say otherwise. */
export function aRun({ ticks = 600, score = 10, outcome = 'lost', stars = 0, seed = 7, level = null, ...fields } = {}) {
  const content = {
    ...RANKINGS.sky,
    ...{ inputs: 'AQID', par: 0, date: Date.UTC(2026, 0, 2), origin: 'fresh', name: 'Ada' },
    level: level ?? { kind: 'seed', id: seed },
    result: { ticks, score, outcome, stars },
    ...fields,
  };
  return { format: 2, id: checksumOf(content), ...content };
}

/** With nothing in the collections that aren't named. */
export function holdingsOf(items = {}) {
  return holdingsFrom((name) => items[name] ?? []);
}

export function backupFile(items, settings = {}) {
  return finishJob(writeBackup({ holdings: holdingsOf(items), settings }));
}

const anyName = fc.string({ unit: 'binary', maxLength: NAME_LENGTH });

/** Narrow ranges, so that ties are common. */
export function anyRunIn(ranking) {
  return fc
    .record({
      ticks: fc.integer({ min: 590, max: 640 }),
      score: fc.integer({ min: -1, max: 5 }),
      outcome: fc.constantFrom('won', 'lost', null),
      stars: fc.integer({ min: 0, max: ranking.mode === 'escape' ? 7 : 0 }),
      par: fc.constantFrom(0, 600, 620),
      seed: fc.integer({ min: 0, max: 2 }),
      date: fc.integer({ min: 0, max: 20 }),
      origin: fc.constantFrom('fresh', 'chosen', 'daily', 'practice'),
      name: anyName,
    })
    .map((fields) => aRun({ ...ranking, ...fields }));
}

export const anyRun = fc.oneof(...Object.values(RANKINGS).map(anyRunIn));

const anyWall = fc.integer({ min: 3, max: 30 }).chain((height) =>
  fc.record({
    gap: fc.integer({ min: gapRange(height).least, max: gapRange(height).most }),
    height: fc.constant(height),
    spacing: fc.integer({ min: 10, max: 250 }),
    blackBox: fc.boolean(),
    bone: fc.option(fc.integer({ min: 1, max: 30 })),
  }),
);
const anyLevel = fc
  .record({ name: anyName, walls: fc.array(anyWall, { minLength: 1, maxLength: 4 }) })
  .map(courseLevel);

export const anyBackup = fc.record({
  holdings: fc
    .record({ runs: fc.array(anyRun, { maxLength: 6 }), levels: fc.array(anyLevel, { maxLength: 3 }) })
    .map(holdingsOf),
  settings: fc.record({ muted: fc.boolean(), name: anyName, speed: fc.constantFrom(...SPEEDS) }, { requiredKeys: [] }),
});

// Runs and courses as the first release wrote them, and their upgrade to today's shapes.
// It repeats that release's checks on purpose: they must not follow later changes to games, settings or courses.
import * as v from 'valibot';
import { contentId } from '../../core/hash';
import { wholeNumber } from '../../core/whole-number';
import type { Level } from '../../runs/setup/level';
import type { ModeSource } from '../../runs/setup/mode';
import { type Reading, readFields } from '../collection';
import { RUNS } from '../run-collection';
import type { LevelName, StoredRun } from '../stored-run';

const RunSchema = v.object({
  format: v.literal(1),
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  rules: wholeNumber(1),
  speed: wholeNumber(50, 100),
  seed: wholeNumber(0, 2 ** 32 - 1),
  courseId: v.nullable(v.string()),
  room: v.nullable(wholeNumber(1, 10)),
  inputs: v.pipe(v.string(), v.regex(/^[\w-]*$/)),
  result: v.object({
    ticks: wholeNumber(0),
    score: wholeNumber(Number.MIN_SAFE_INTEGER),
    outcome: v.nullable(v.picklist(['won', 'lost'])),
    stars: wholeNumber(0, 0b111),
  }),
  par: wholeNumber(0),
  date: wholeNumber(-8.64e15, 8.64e15),
  origin: v.picklist(['fresh', 'chosen', 'daily', 'practice']),
  name: v.string(),
});

const WallSchema = v.object({
  gap: wholeNumber(1, 30),
  height: wholeNumber(3, 30),
  spacing: wholeNumber(10, 250),
  blackBox: v.boolean(),
  bone: v.nullable(wholeNumber(1, 30)),
});

const CourseSchema = v.object({ name: v.string(), walls: v.array(WallSchema) });

type Run1 = v.InferOutput<typeof RunSchema>;
export type CourseLevel1 = Level & { readonly content: v.InferOutput<typeof CourseSchema> };

/** A run's id was also its checksum. It keeps the id. */
export function upgradeRun1(written: unknown, modes: ModeSource): Reading<StoredRun> {
  const reading = readFields(RunSchema, written);
  if ('fault' in reading) return reading;
  if (reading.item.id !== idOfRun(reading.item)) return { fault: 'altered' };
  const { seed, courseId, room, ...fields } = reading.item;
  const item: StoredRun = { ...fields, format: 2, level: levelOf(seed, courseId, room) };
  return RUNS.isKnown?.(item, modes) ? { item } : { fault: 'newer' };
}

export function upgradeCourse1(written: unknown): Reading<CourseLevel1> {
  const reading = readFields(CourseSchema, written);
  if ('fault' in reading) return reading;
  const walls = reading.item.walls.map((wall) => [wall.gap, wall.height, wall.spacing, wall.blackBox, wall.bone]);
  return { item: { kind: 'course', id: contentId(walls.join(';')), content: reading.item } };
}

function levelOf(seed: number, courseId: string | null, room: number | null): LevelName {
  if (room !== null) return { kind: 'room', id: room };
  return courseId === null ? { kind: 'seed', id: seed } : { kind: 'course', id: courseId };
}

function idOfRun(run: Run1): string {
  const { ticks, score, outcome, stars } = run.result;
  const level = [run.game, run.mode, run.rules, run.seed, run.courseId, run.room];
  const facts = [run.speed, run.par, run.date, run.origin, run.name.normalize()];
  return contentId(JSON.stringify([level, run.inputs, [ticks, score, outcome, stars], facts]));
}

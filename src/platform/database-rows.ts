import * as v from 'valibot';
import { type Course, courseId } from '../courses/course';
import { type Board, demerits, isRanked, setsRecord } from '../records/ranking';
import { CourseSchema } from '../records/stored-course';
import { type StoredRun, StoredRunSchema } from '../records/stored-run';

export const RUN_INDEXES = ['id', 'rank', 'record', 'seed', 'date', 'stars'] as const;
export type RunIndex = (typeof RUN_INDEXES)[number];

const COURSE_FORMAT = 1;

/** A run beside its key in each index. An index lists only the rows that have a key for it. */
interface RunRow {
  readonly run: StoredRun;
  readonly keys: Partial<Record<RunIndex, IDBValidKey>>;
}

interface CourseRow {
  readonly format: typeof COURSE_FORMAT;
  readonly id: string;
  readonly course: Course;
}

const RunRowSchema = v.object({ run: StoredRunSchema, keys: v.record(v.string(), v.unknown()) });
const CourseRowSchema = v.object({ format: v.literal(COURSE_FORMAT), id: v.string(), course: CourseSchema });

export function boardKey({ game, mode, speed, courseId, room }: Board): string {
  return [game, mode, speed, courseId ?? '', room ?? ''].join('/');
}

/** Sorts a board best first. Of two equal runs the earlier stays ahead. */
export function rankKey(run: StoredRun): IDBValidKey[] {
  return [boardKey(run), ...demerits(run), run.date, run.id];
}

export function starsKey(room: number, stars: number): IDBValidKey[] {
  return [room, stars];
}

/** Every key that starts with these parts. An array sorts after any number or text. */
export function startingWith(...parts: IDBValidKey[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

export function runRow(run: StoredRun): RunRow {
  const keys: RunRow['keys'] = { id: run.id };
  if (isRanked(run)) {
    const rank = rankKey(run);
    const [board, ...order] = rank;
    keys.rank = rank;
    keys.seed = [board, run.seed, ...order];
    keys.date = [board, run.date, run.id];
    if (setsRecord(run)) keys.record = rank;
    if (run.room !== null && run.result.stars !== 0) keys.stars = starsKey(run.room, run.result.stars);
  }
  return { run, keys };
}

/** Null for a row that is damaged, filed in the wrong place, or of a later format. */
export function runIn(row: unknown): StoredRun | null {
  const parsed = v.safeParse(RunRowSchema, row, { abortEarly: true });
  if (!parsed.success) return null;
  const { run, keys } = parsed.output;
  const rightKeys = runRow(run).keys;
  return RUN_INDEXES.every((index) => isSameKey(rightKeys[index], keys[index])) ? run : null;
}

export function courseRow(course: Course): CourseRow {
  return { format: COURSE_FORMAT, id: courseId(course), course };
}

export function courseIn(row: unknown): Course | null {
  const parsed = v.safeParse(CourseRowSchema, row, { abortEarly: true });
  return parsed.success && courseId(parsed.output.course) === parsed.output.id ? parsed.output.course : null;
}

function isSameKey(right: IDBValidKey | undefined, found: unknown): boolean {
  if (!Array.isArray(right)) return right === found;
  return Array.isArray(found) && found.length === right.length && right.every((part, index) => part === found[index]);
}

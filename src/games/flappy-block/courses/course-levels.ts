import { quoted, Refusal } from '../../../core/refusal';
import type { Level, LevelKind } from '../../../runs/setup/level';
import { COURSE_LIMITS, type Course, tidyName, type Wall } from './course';
import { courseId, FIRST_FIELD_COUNT, valuesOf, WALL_FIELDS, type WallField, wallFrom } from './wall-fields';

const KIND = 'course';

/** Levels that players make, whose walls have these fields. */
function courseKind(fields: readonly WallField[]): LevelKind {
  const storedWall = (json: unknown): Wall | null =>
    wallFrom(({ name }) => (json as Partial<Wall> | null)?.[name], fields);

  /** In a link a wall is a list of numbers, with 0 for no and for none. */
  const linkedWall = (json: unknown): Wall | null => {
    if (!Array.isArray(json) || json.length < FIRST_FIELD_COUNT || json.length > fields.length) return null;
    if (!json.every(Number.isInteger)) return null;
    return wallFrom(({ range, fallback }, index) => {
      if (json[index] === 0 && typeof fallback !== 'number') return undefined;
      return !range && json[index] === 1 ? true : json[index];
    }, fields);
  };

  return {
    name: KIND,
    isPlayerMade: true,
    parseId: (text) => text,

    resolve(id, content) {
      if (content === undefined || content === null) {
        throw new Refusal(`This browser doesn't have the course ${quoted(String(id))}. Open its file to play it.`);
      }
      const course = courseFrom(content, storedWall);
      if (course && courseId(course, fields) === id) return { kind: KIND, id, content: course };
      throw new Refusal('This course is damaged, or is from a newer Freefall Arcade.');
    },

    encode(level) {
      const { name, walls } = courseOf(level);
      return { name, walls: walls.map((wall) => valuesOf(wall, fields).map((value) => Number(value ?? 0))) };
    },

    decode(json) {
      const course = courseFrom(json, linkedWall);
      return course && { kind: KIND, id: courseId(course, fields), content: course };
    },

    replayFormat: (level) =>
      courseOf(level).walls.some((wall) => valuesOf(wall, fields).length > FIRST_FIELD_COUNT) ? 2 : 1,

    title: (level) => courseOf(level).name,
  };
}

export const COURSES = courseKind(WALL_FIELDS);

export function courseLevel(course: Course): Level {
  return { kind: KIND, id: courseId(course), content: course };
}

/** For a level that `COURSES` has resolved or decoded. */
export function courseOf({ content }: Level): Course {
  return content as Course;
}

function courseFrom(json: unknown, readWall: (json: unknown) => Wall | null): Course | null {
  const { name, walls } = (json ?? {}) as Record<keyof Course, unknown>;
  if (typeof name !== 'string' || !Array.isArray(walls)) return null;
  if (walls.length === 0 || walls.length > COURSE_LIMITS.walls) return null;
  const read = walls.map(readWall);
  return read.every((wall) => wall !== null) ? { name: tidyName(name), walls: read } : null;
}

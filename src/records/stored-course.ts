import * as v from 'valibot';
import { COURSE_LIMITS, type Course, isSoundWall } from '../courses/course';

const WallSchema = v.pipe(
  v.object({
    gap: v.number(),
    height: v.number(),
    spacing: v.number(),
    blackBox: v.boolean(),
    bone: v.nullable(v.number()),
  }),
  v.check((wall) => isSoundWall(wall)),
);

export const CourseSchema: v.GenericSchema<Course> = v.object({
  // A character can take two UTF-16 units.
  name: v.pipe(v.string(), v.maxLength(2 * COURSE_LIMITS.nameLength)),
  walls: v.pipe(v.array(WallSchema), v.minLength(1), v.maxLength(COURSE_LIMITS.walls)),
});

import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf, Refusal } from '../core/refusal';
import { COURSE_LIMITS, type Course } from '../games/flappy-block/courses/course';
import { readCourse } from '../games/flappy-block/courses/read-course';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: "You don't have permission to read this file.",
};

/** Hands `read` a file, cut one byte past `limitBytes` so that a huge one costs nothing. A failure names the file. */
export async function readFileWith<T>(
  path: string,
  limitBytes: number,
  read: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  try {
    return await read(await buffer(createReadStream(path, { end: limitBytes })));
  } catch (error) {
    throw new Refusal(`${path}: ${REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
  }
}

export function readCourseFile(path: string): Promise<Course> {
  return readFileWith(path, COURSE_LIMITS.bytes, (bytes) => readCourse(bytes, path));
}

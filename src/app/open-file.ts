import { decodeText } from '../core/text-file';
import { COURSE_LIMITS, type Course, courseId } from '../courses/course';
import { readCourse } from '../courses/read-course';
import { readFile, readStart } from '../platform/files';
import { decodeReplay } from '../runs/replay-code';
import { REPLAY_LIMITS } from '../runs/replay-limits';
import type { Arcade } from './arcade';
import { importBackup } from './backups';
import { open } from './sharing';

export const COURSE_MODE = { game: 'flappy-block', mode: 'classic' } as const;
const SNIFFED_BYTES = 4096;

/** Opens a backup, a replay or a course, telling them apart by how they begin. */
export async function openAnyFile(arcade: Arcade, file: File): Promise<void> {
  const start = decodeText(await readStart(file, SNIFFED_BYTES)).trim();
  if (start.startsWith('{')) {
    await importBackup(arcade, file);
  } else if (/\bFFR\d+-/.test(start)) {
    open(arcade, 'replay', decodeReplay(decodeText(await readFile(file, REPLAY_LIMITS.textSize))).replay);
  } else {
    await openCourse(arcade, file);
  }
}

export async function openCourse(arcade: Arcade, file: File): Promise<void> {
  const course = readCourse(await readFile(file, COURSE_LIMITS.bytes), file.name);
  await arcade.ask((store) => store.saveCourse(course), undefined);
  playCourse(arcade, course);
}

export function playCourse({ openedCourses, shell }: Arcade, course: Course): void {
  const id = courseId(course);
  openedCourses.set(id, course);
  shell.host.go({ kind: 'game', ...COURSE_MODE, course: id });
}

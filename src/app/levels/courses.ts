import { COURSE_LIMITS } from '../../games/flappy-block/courses/course';
import { courseLevel, courseOf } from '../../games/flappy-block/courses/course-levels';
import { readCourse } from '../../games/flappy-block/courses/read-course';
import { writeCourse } from '../../games/flappy-block/courses/write-course';
import { seededCourse } from '../../games/flappy-block/seeded-walls';
import { FACTORY_1 } from '../../games/flappy-block/tables';
import { readFile, saveFile } from '../../platform/files';
import { isSeeded, type Level, seedOf } from '../../runs/level';
import { gameRoute } from '../address';
import type { Navigation } from '../navigation';
import type { Needs } from '../services';

export const COURSE_MODE = { game: 'flappy-block', mode: 'classic' };

export async function openCourseFile(
  { store, notices, navigation }: Needs<'store' | 'notices' | 'navigation'>,
  file: File,
): Promise<void> {
  const level = courseLevel(readCourse(await readFile(file, COURSE_LIMITS.bytes), file.name));
  await notices.fromStorage(store.saveLevel(level), undefined);
  playCourse(navigation, level);
}

/** The level is handed on, so that it plays even where storage is refused. */
export function playCourse(navigation: Navigation, level: Level): void {
  navigation.go(gameRoute(COURSE_MODE, level), { level });
}

export function saveAsCourse(level: Level): void {
  const course = isSeeded(level) ? seededCourse(FACTORY_1, seedOf(level)) : courseOf(level);
  const name = course.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  saveFile(`${name || 'course'}.csv`, writeCourse(course));
}

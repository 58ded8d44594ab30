import { gameRoute } from '../../../../page/address';
import type { Navigation } from '../../../../page/navigation';
import type { RunPlan } from '../../../../page/play/plans';
import type { Needs } from '../../../../page/services';
import { type ReceiveNeeds, receiveLevel } from '../../../../page/sharing/receive-level';
import { readFile, saveFile } from '../../../../platform/files';
import { LONGEST_LINK } from '../../../../runs/codes/replay-link';
import { isSeeded, seedOf } from '../../../../runs/setup/level';
import type { Setup } from '../../../../runs/setup/mode';
import { COURSE_LIMITS, type Course } from '../../courses/course';
import { COURSE_ENVELOPE, decodeCourse, encodeCourse } from '../../courses/course-code';
import { courseLevel, courseOf } from '../../courses/course-levels';
import { readCourse } from '../../courses/read-course';
import { writeCourse } from '../../courses/write-course';
import { tableOf } from '../../editor/ruleset';
import { seededCourse } from '../../seeded-walls';
import { COURSE_MODE } from '../routes';
import { Library } from './library';

/** The address holds the whole course where that fits, so a friend can use it too. */
export function playCourse(navigation: Navigation, course: Course): void {
  const [code, level] = [encodeCourse(course), courseLevel(course)];
  navigation.go(
    COURSE_ENVELOPE.link(location.href, code).length <= LONGEST_LINK
      ? { kind: 'level', game: COURSE_MODE.game, code }
      : gameRoute(COURSE_MODE, level),
    { level },
  );
}

/** What `#course=` opens. The course joins Your courses, but play doesn't wait for that. */
export async function planCourseLink(code: string, needs: ReceiveNeeds & Needs<'catalog' | 'visit'>): Promise<RunPlan> {
  const course = decodeCourse(`#course=${code}`);
  const setup = { ...(await needs.catalog.loadMode(COURSE_MODE)), level: courseLevel(course) };
  needs.visit.signal.throwIfAborted();
  receiveLevel(setup, needs);
  return { setup, origin: 'chosen' };
}

export async function openCourseFile(
  { store, notices, navigation }: Needs<'store' | 'notices' | 'navigation'>,
  file: File,
): Promise<void> {
  const { untilLeft } = navigation;
  const course = await readCourseFile(file);
  await notices.fromStorage(new Library(store).addFromFile(course), null);
  // Storage can be held up by an import, and by then the player may be in the middle of a run.
  untilLeft?.throwIfAborted();
  playCourse(navigation, course);
}

export async function readCourseFile(file: File): Promise<Course> {
  return readCourse(await readFile(file, COURSE_LIMITS.bytes), file.name);
}

export function saveCourseFile(course: Course): void {
  const name = course.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  saveFile(`${name || 'course'}.csv`, writeCourse(course));
}

/** A seeded level becomes a course that plays the same. */
export function saveAsCourse(setup: Setup): void {
  const { level } = setup;
  saveCourseFile(isSeeded(level) ? seededCourse(tableOf(setup), seedOf(level)) : courseOf(level));
}

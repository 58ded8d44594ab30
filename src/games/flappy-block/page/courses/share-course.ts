import type { Needs } from '../../../../page/services';
import { saveInsteadOfLink } from '../../../../page/sharing/sharing';
import { LONGEST_LINK } from '../../../../runs/codes/replay-link';
import type { Mode } from '../../../../runs/setup/mode';
import type { Course } from '../../courses/course';
import { COURSE_ENVELOPE, encodeCourse } from '../../courses/course-code';
import { courseLevel } from '../../courses/course-levels';
import { saveCourseFile } from './courses';
import { type Draft, rankedWin } from './draft';
import { recordingOfWin } from './win';

/**
 * Sends a challenge with the author's ghost if they have finished the course, and otherwise the course alone.
 * Call it in the handler of the press.
 */
export function shareCourse(
  { sharing, notices }: Needs<'sharing' | 'notices'>,
  mode: Mode,
  draft: Draft,
  hasStoredWin: boolean,
): void {
  const setup = { ...mode, level: courseLevel(draft.course) };
  const run = rankedWin(draft);
  // Storage may be refused, so the win is handed over too.
  const played = run ? { run, recording: recordingOfWin(setup, run) } : undefined;
  if (played || hasStoredWin) sharing.shareBest(setup, { played });
  else notices.guard(() => sharing.sendText(linkOf(draft.course)));
}

export function copyCourseLink({ sharing, notices }: Needs<'sharing' | 'notices'>, course: Course): void {
  notices.guard(() => sharing.copy(linkOf(course), 'Link copied. It holds the whole course.'));
}

function linkOf(course: Course): string {
  const link = COURSE_ENVELOPE.link(location.href, encodeCourse(course));
  return link.length <= LONGEST_LINK ? link : saveInsteadOfLink('course', () => saveCourseFile(course));
}

import { fromBase64Url } from '../../../../core/base64url';
import type { Needs } from '../../../../page/services';
import { saveInsteadOfLink } from '../../../../page/sharing/sharing';
import type { StoredRun } from '../../../../records/stored-run';
import { unpackInputs } from '../../../../runs/codes/packed-inputs';
import type { Replay } from '../../../../runs/codes/replay-code';
import { REPLAY_LIMITS } from '../../../../runs/codes/replay-limits';
import { LONGEST_LINK } from '../../../../runs/codes/replay-link';
import { Run } from '../../../../runs/run';
import type { Setup } from '../../../../runs/setup/mode';
import type { Course } from '../../courses/course';
import { COURSE_ENVELOPE, encodeCourse } from '../../courses/course-code';
import { courseOf } from '../../courses/course-levels';
import { saveCourseFile } from './courses';

/**
 * Sends a challenge with the author's ghost if they have finished the course, in a ranked run or in `practice`, and
 * otherwise the course alone. Call it in the handler of the press.
 */
export function shareCourse(
  { sharing, notices }: Needs<'sharing' | 'notices'>,
  setup: Setup,
  practice: StoredRun | null,
  hasRankedWin: boolean,
): void {
  notices.guard(async () => {
    const instead = hasRankedWin || !practice ? undefined : winOn(setup, practice);
    if (hasRankedWin || instead) sharing.shareBest(setup, { instead });
    else await sharing.sendText(linkOf(courseOf(setup.level)));
  });
}

export function copyCourseLink({ sharing, notices }: Needs<'sharing' | 'notices'>, course: Course): void {
  notices.guard(() => sharing.copy(linkOf(course), 'Link copied. It holds the whole course.'));
}

function linkOf(course: Course): string {
  const link = COURSE_ENVELOPE.link(location.href, encodeCourse(course));
  return link.length <= LONGEST_LINK ? link : saveInsteadOfLink('course', () => saveCourseFile(course));
}

/** The same presses often still win after an edit, such as a new bone or a wider gap. */
function winOn(setup: Setup, earlier: StoredRun): Replay | undefined {
  const { inputs, result } = earlier;
  const packed = fromBase64Url(inputs);
  if (!packed || result.ticks > REPLAY_LIMITS.ticks) return undefined;
  const run = Run.replay({ setup, inputs: unpackInputs(packed, result.ticks) });
  const hasWon = run.world.outcome === 'won';
  const replay = { ...run.recording(), speed: earlier.speed, practice: true };
  run.dispose();
  return hasWon ? replay : undefined;
}

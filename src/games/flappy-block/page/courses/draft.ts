import type { StoredDraft } from '../../../../records/draft-collection';
import { isRanked } from '../../../../records/ranking';
import type { StoredRun } from '../../../../records/stored-run';
import type { Course } from '../../courses/course';
import { courseId } from '../../courses/wall-fields';

/** One row of Your courses. Its `date` is 0 until it is first changed, played or shared. */
export interface Draft extends Omit<StoredDraft, 'kind' | 'draft'> {
  readonly course: Course;
  /** Its key in `edits`, drawn at the first edit. It isn't stored, so whoever reads a draft counts their own edits. */
  readonly sitting?: string;
}

/** Ids sort by age, so of two courses of one name it is the newer that is numbered. */
export function newDraft(course: Course, id = Date.now().toString(36) + randomId()): Draft {
  return { id, course, edits: { [id]: 1 }, revisions: [], date: 0, win: null };
}

/**
 * A draft changed now. Only a change to its course counts as an edit. Between edits the date is all that orders its
 * versions, so there it rises even if the clock is set back.
 */
export function changed(draft: Draft, change: Partial<Pick<Draft, 'course' | 'revisions' | 'win'>> = {}): Draft {
  if (!change.course) return { ...draft, ...change, date: Math.max(Date.now(), draft.date + 1) };
  const { sitting = randomId(), edits } = draft;
  return { ...draft, ...change, sitting, edits: { ...edits, [sitting]: (edits[sitting] ?? 0) + 1 }, date: Date.now() };
}

/** The draft with its course, as it stands, among its revisions. A revision keeps its number. */
export function revised(draft: Draft): Draft {
  const id = courseId(draft.course);
  if (!draft.revisions.includes(id)) return changed(draft, { revisions: [...draft.revisions, id] });
  return draft.date > 0 ? draft : changed(draft);
}

/** The draft that has these walls now. Of several, the one that has this name too. */
export function draftOf(drafts: readonly Draft[], course: Course): Draft | undefined {
  const id = courseId(course);
  const alike = drafts.filter((draft) => courseId(draft.course) === id);
  return alike.find((draft) => draft.course.name === course.name) ?? alike.at(0);
}

/** The win that belongs in the ranking of the walls as they stand. The second release kept its wins as practice. */
export function rankedWin({ course, win }: Draft): StoredRun | null {
  return win && isRanked(win) && win.level.id === courseId(course) ? win : null;
}

/** A revision that another draft also has stays with that one when this is deleted, and so do its runs. */
export function ownRevisions(draft: Draft, all: readonly Pick<Draft, 'id' | 'revisions'>[]): string[] {
  const shared = new Set(all.flatMap(({ id, revisions }) => (id === draft.id ? [] : revisions)));
  return draft.revisions.filter((id) => !shared.has(id));
}

function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');
}

import type { StoredDraft } from '../../../../records/draft-collection';
import type { Course } from '../../courses/course';
import { courseId } from '../../courses/wall-fields';

/** One row of Your courses. Its `date` is 0 until it is first changed, played or shared. */
export interface Draft extends Omit<StoredDraft, 'kind' | 'draft'> {
  readonly course: Course;
  /** Its key in `edits`, drawn at the first edit. It isn't stored, so whoever reads a draft counts their own edits. */
  readonly sitting?: string;
}

export function newDraft(course: Course, id = randomId()): Draft {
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

/** The draft with its course, as it stands, as its newest revision. */
export function revised(draft: Draft): Draft {
  const id = courseId(draft.course);
  if (draft.revisions.at(-1) === id && draft.date > 0) return draft;
  return changed(draft, { revisions: [...draft.revisions.filter((other) => other !== id), id] });
}

/** A revision that another draft also has stays with that one when this is deleted, and so do its runs. */
export function ownRevisions(draft: Draft, all: readonly Pick<Draft, 'id' | 'revisions'>[]): string[] {
  const shared = new Set(all.flatMap(({ id, revisions }) => (id === draft.id ? [] : revisions)));
  return draft.revisions.filter((id) => !shared.has(id));
}

function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');
}

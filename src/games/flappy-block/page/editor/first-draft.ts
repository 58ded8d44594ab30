import { quoted, Refusal } from '../../../../core/refusal';
import type { Setup } from '../../../../runs/setup/mode';
import { courseOfSetup } from '../../editor/new-course';
import { type Draft, draftOf, newDraft } from '../courses/draft';
import { NEW_DRAFT } from '../routes';

/**
 * The course that an address opens the editor on, or null to ask how to start one. `edit` is what follows that word:
 * a draft's id, "new", or nothing, which means the level in the address or else the course that was changed last.
 */
export function firstDraft(drafts: readonly Draft[], edit: string, from?: Setup): Draft | null {
  if (edit === NEW_DRAFT) return null;
  if (edit !== '') {
    const named = drafts.find(({ id }) => id === edit);
    if (named) return named;
    throw new Refusal(
      `This browser doesn't have the draft ${quoted(edit)}. To send a course, use Share in the editor.`,
    );
  }
  if (!from) return drafts.at(0) ?? null;
  const course = courseOfSetup(from);
  return draftOf(drafts, course) ?? newDraft(course);
}

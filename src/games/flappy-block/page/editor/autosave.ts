import type { Notices } from '../../../../page/notices';
import type { Draft } from '../courses/draft';
import type { Library } from '../courses/library';
import type { Editor } from './editor';

/** Saving a longer course would hold up the frame that draws an edit, so it waits for a lull. */
const SAVED_AT_ONCE_WALLS = 200;
const LULL_MS = 300;

/**
 * Saves each change, and follows other tabs that have the same course open, until `until` is aborted.
 * A new course that hasn't been touched isn't saved. Returns a way to save at once whatever is still waiting.
 */
export function keepSaved(editor: Editor, library: Library, notices: Notices, until: AbortSignal): () => void {
  let saved = editor.draft.peek();
  let waiting: Draft | null = null;
  let lull: ReturnType<typeof setTimeout> | undefined;

  const flush = (): void => {
    clearTimeout(lull);
    if (!waiting) return;
    [saved, waiting] = [waiting, null];
    notices.fromStorage(library.save(saved), undefined);
  };

  const stopSaving = editor.draft.subscribe((draft) => {
    if (draft.id !== waiting?.id) flush();
    clearTimeout(lull);
    waiting = draft === saved || draft.date === 0 ? null : draft;
    if (draft.course.walls.length <= SAVED_AT_ONCE_WALLS) flush();
    else lull = setTimeout(flush, LULL_MS);
  });

  const catchUp = async (): Promise<void> => {
    const mine = editor.draft.peek();
    const newer = await notices.fromStorage(library.newerThan(mine), null);
    if (!newer || until.aborted || editor.draft.peek() !== mine) return;
    saved = newer;
    editor.follow(newer);
    if (newer.id !== mine.id)
      notices.tell('This course was also changed elsewhere. Both versions are in Your courses.');
  };
  const stopFollowing = library.store.onChange(catchUp);
  catchUp();

  for (const leaving of ['pagehide', 'visibilitychange', 'blur']) addEventListener(leaving, flush, { signal: until });
  until.addEventListener('abort', () => {
    flush();
    stopSaving();
    stopFollowing();
  });
  return flush;
}

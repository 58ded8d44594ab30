import type { Draft, Edit } from './edits';

/** A stack that shares its tail, so that a step costs the same however long the history is. */
interface Steps {
  readonly top: Draft;
  readonly rest: Steps | null;
}

/** A draft, with all that can be undone and redone. */
export interface History {
  readonly draft: Draft;
  readonly past: Steps | null;
  readonly future: Steps | null;
  /** The gesture that made the last step, if it may go on. */
  readonly gesture?: object;
}

export function startHistory(draft: Draft): History {
  return { draft, past: null, future: null };
}

/** Edits in a row with one `gesture`, such as a drag, make one step. Selecting another wall makes none. */
export function applyEdit(history: History, edit: Edit, gesture?: object): History {
  const draft = edit(history.draft);
  if (draft.course === history.draft.course) return { ...history, draft };
  const goesOn = gesture !== undefined && gesture === history.gesture;
  return { draft, past: goesOn ? history.past : { top: history.draft, rest: history.past }, future: null, gesture };
}

export function undo(history: History): History {
  const { draft, past, future } = history;
  return past ? { draft: past.top, past: past.rest, future: { top: draft, rest: future } } : history;
}

export function redo(history: History): History {
  const { draft, past, future } = history;
  return future ? { draft: future.top, past: { top: draft, rest: past }, future: future.rest } : history;
}

import type { Edit, EditState } from './edits';

/** A stack that shares its tail, so that a step costs the same however long the history is. */
interface Steps {
  readonly top: EditState;
  readonly rest: Steps | null;
}

/** A state, with all that can be undone and redone. */
export interface History {
  readonly state: EditState;
  readonly past: Steps | null;
  readonly future: Steps | null;
  /** The gesture that made the last step, if it may go on. */
  readonly gesture?: object;
}

export function startHistory(state: EditState): History {
  return { state, past: null, future: null };
}

/** Edits in a row with one `gesture`, such as a drag, make one step. Selecting another wall makes none. */
export function applyEdit(history: History, edit: Edit, gesture?: object): History {
  const state = edit(history.state);
  if (state.course === history.state.course) return { ...history, state };
  const goesOn = gesture !== undefined && gesture === history.gesture;
  return { state, past: goesOn ? history.past : { top: history.state, rest: history.past }, future: null, gesture };
}

export function undo(history: History): History {
  const { state, past, future } = history;
  return past ? { state: past.top, past: past.rest, future: { top: state, rest: future } } : history;
}

export function redo(history: History): History {
  const { state, past, future } = history;
  return future ? { state: future.top, past: { top: state, rest: past }, future: future.rest } : history;
}

import { WorldIsFull } from '../../components/world/entities';
import { counted } from '../../core/format';
import { describeEdit, type Edit } from './edit';
import { EndlessLoop } from './watchdog';

/** What a system threw in an experiment, which is its `cause`. The message is the system's name. */
export class SystemFailure extends Error {}

/** Whatever no system threw came from the drawing. Any of several edits may be to blame, so none is. */
export function describeBreakdown(edits: readonly Edit[], error: unknown): string {
  const last = describeEdit(edits[edits.length - 1]);
  const what =
    error instanceof SystemFailure
      ? `the ${error.message} system ${describeCause(error.cause)}`
      : "the board couldn't be drawn";
  if (edits.length === 1) return `You ${last}, and then ${what}. That change is undone.`;
  return `After your ${counted(edits.length, 'change')}, ${what}. The last is undone, in which you ${last}.`;
}

function describeCause(cause: unknown): string {
  if (cause instanceof EndlessLoop) return 'would never finish';
  return cause instanceof WorldIsFull ? 'had no room for another entity' : "couldn't go on";
}

import * as v from 'valibot';
import { wholeNumber } from '../core/whole-number';
import { checksumOf } from './checksum';
import type { Collection } from './collection';
import { LATEST_DATE_MS, type StoredRun, StoredRunSchema } from './stored-run';

/**
 * A version vector: how many edits of a draft each sitting at the editor has made. It tells a draft that was edited
 * further from one that was edited elsewhere, whatever the clocks said.
 */
type Edits = Readonly<Record<string, number>>;

/** A level that a player works on: how it stands now, and which stored levels it has been. */
export interface StoredDraft {
  /** A version that is kept beside another has that one's id, a hyphen and a suffix. */
  readonly id: string;
  /** The name of its LevelKind. */
  readonly kind: string;
  /** The level, as its LevelKind encodes it. */
  readonly draft: unknown;
  readonly edits: Edits;
  /** The ids of the levels that it was when it was played or shared, oldest first. */
  readonly revisions: readonly string[];
  /** When it last changed, in milliseconds since 1970. */
  readonly date: number;
  /** The last run in the editor that won it from start to finish, which may have been before an edit. */
  readonly win: StoredRun | null;
}

export const DRAFTS: Collection<StoredDraft> = {
  noun: 'draft',
  schema: v.pipe(
    v.object({
      id: v.string(),
      kind: v.string(),
      draft: v.unknown(),
      edits: v.optional(v.record(v.string(), wholeNumber(1))),
      revisions: v.array(v.string()),
      date: wholeNumber(0, LATEST_DATE_MS),
      win: v.nullable(StoredRunSchema),
    }),
    // The second release counted no edits, so each draft of its making starts a history of its own.
    v.transform((stored) => ({ ...stored, edits: stored.edits ?? { [checksumOf([stored.draft])]: 1 } })),
  ),
  idOf: originalId,

  merge(kept, incoming) {
    const [isAhead, isBehind] = [hasEdits(incoming, kept), hasEdits(kept, incoming)];
    if (isAhead === isBehind && checksumOf([kept.draft]) !== checksumOf([incoming.draft])) return null;
    const isLater = isAhead === isBehind ? incoming.date > kept.date : isAhead;
    const [earlier, later] = isLater ? [kept, incoming] : [incoming, kept];
    const counts = Object.entries(later.edits).map(([key, count]) => [key, Math.max(count, earlier.edits[key] ?? 0)]);
    return {
      ...later,
      id: kept.id,
      edits: { ...earlier.edits, ...Object.fromEntries(counts) },
      revisions: [...earlier.revisions.filter((id) => !later.revisions.includes(id)), ...later.revisions],
      win: later.win ?? earlier.win,
    };
  },

  beside(kept, incoming) {
    const isTaken = kept.some(({ id }) => id === incoming.id);
    const suffix = checksumOf([incoming.edits, incoming.draft]);
    return isTaken ? { ...incoming, id: `${originalId(incoming)}-${suffix}` } : incoming;
  },
};

/** The same for all versions of a draft. */
export function originalId({ id }: Pick<StoredDraft, 'id'>): string {
  return id.split('-')[0];
}

/** Whether a draft has had every edit that another has. */
export function hasEdits({ edits }: Pick<StoredDraft, 'edits'>, other: Pick<StoredDraft, 'edits'>): boolean {
  return Object.entries(other.edits).every(([key, count]) => edits[key] >= count);
}

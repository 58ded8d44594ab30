import * as v from 'valibot';
import { wholeNumber } from '../core/whole-number';
import type { Collection } from './collection';
import { LATEST_DATE_MS, type StoredRun, StoredRunSchema } from './stored-run';

/** A level that a player works on: how it stands now, and which stored levels it has been. */
export interface LevelEntry {
  readonly id: string;
  /** The name of its LevelKind. */
  readonly kind: string;
  /** As its LevelKind encodes it. */
  readonly draft: unknown;
  /** The ids of the levels that it was when it was played or shared, oldest first. */
  readonly revisions: readonly string[];
  /** When it last changed, in milliseconds since 1970. */
  readonly date: number;
  /** The last practice run that won it from start to finish, which may have been before an edit. */
  readonly win: StoredRun | null;
}

export const ENTRIES: Collection<LevelEntry> = {
  noun: 'draft',
  schema: v.object({
    id: v.string(),
    kind: v.string(),
    draft: v.unknown(),
    revisions: v.array(v.string()),
    date: wholeNumber(0, LATEST_DATE_MS),
    win: v.nullable(StoredRunSchema),
  }),
  idOf: ({ id }) => id,
  // A backup may be older or newer than what is here. The later draft stands, and no revision is lost.
  merge(kept, incoming) {
    const [earlier, later] = incoming.date > kept.date ? [kept, incoming] : [incoming, kept];
    const onlyEarlier = earlier.revisions.filter((id) => !later.revisions.includes(id));
    return { ...later, revisions: [...onlyEarlier, ...later.revisions] };
  },
};

import type { Job } from '../../core/job';
import { checksumOf, contentIdOfParts } from '../checksum';
import type { Fault } from '../collection';
import { COLLECTION_NAMES, type CollectionName, type Holdings } from '../collections';

/** Raise it whenever the last release couldn't read all of a backup, as with a new collection. */
export const BACKUP_FORMAT = 2;

export interface Backup {
  readonly holdings: Holdings;
  /** Those that the player chose, as they were written. The settings' own reader gives defaults for the rest. */
  readonly settings: Readonly<Record<string, unknown>>;
}

/** One entry of a list in a backup. Its `stamp` stands for it in the check of the whole file. */
export type EntryReading =
  | { readonly name: CollectionName; readonly item: object; readonly stamp: string }
  | (Fault & { readonly noun: string });

/** Notices entries that were added, removed or moved. An empty list adds nothing, so a new collection upsets no check. */
export function* checkOf(settings: object, stampsOf: (list: string) => readonly string[]): Job<string> {
  const lists = COLLECTION_NAMES.filter((name) => stampsOf(name).length > 0).sort();
  return yield* contentIdOfParts([checksumOf(settings)].concat(...lists.flatMap((name) => [[name], stampsOf(name)])));
}

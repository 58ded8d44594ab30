import { CHALLENGES } from './challenge/collection';
import type { Collection } from './collection';
import { DRAFTS } from './draft-collection';
import { LEVELS } from './level-collection';
import { RUNS } from './run-collection';

/** All that is kept, besides settings. Each name is a store in the database, and a list in a backup. */
const COLLECTIONS = {
  runs: RUNS,
  levels: LEVELS,
  entries: DRAFTS,
  challenges: CHALLENGES,
};

export type CollectionName = keyof typeof COLLECTIONS;
export type ItemOf<Name extends CollectionName> = Parameters<(typeof COLLECTIONS)[Name]['idOf']>[0];

/** Items of every collection. */
export type Holdings = { readonly [Name in CollectionName]: readonly ItemOf<Name>[] };

export const COLLECTION_NAMES = Object.keys(COLLECTIONS) as readonly CollectionName[];

export function collectionOf<Name extends CollectionName>(name: Name): Collection<ItemOf<Name>> {
  return COLLECTIONS[name] as Collection<ItemOf<Name>>;
}

export function isCollectionName(name: unknown): name is CollectionName {
  return COLLECTION_NAMES.some((known) => known === name);
}

/** `itemsOf` must give each collection items of its own sort. */
export function holdingsFrom(itemsOf: (name: CollectionName) => readonly unknown[]): Holdings {
  return Object.fromEntries(COLLECTION_NAMES.map((name) => [name, itemsOf(name)])) as Holdings;
}

export function countItems(holdings: Partial<Holdings>): number {
  return COLLECTION_NAMES.reduce((count, name) => count + (holdings[name]?.length ?? 0), 0);
}

import type { Catalog } from '../../page/catalog/catalog';
import type { Navigation } from '../../page/navigation';
import { encodeChallenge } from '../../records/challenge/code';
import type { StoredChallenge } from '../../records/challenge/collection';
import { fitEntries } from '../../records/challenge/fit';

/** A stored challenge opens as a link of itself, so it is checked as any other, and its address can be passed on. */
export async function raceStored(catalog: Catalog, navigation: Navigation, stored: StoredChallenge): Promise<void> {
  const { untilLeft } = navigation;
  const setup = await catalog.loadSetup(stored);
  untilLeft?.throwIfAborted();
  const entries = fitEntries(stored.entries) ?? stored.entries;
  navigation.go({ kind: 'challenge', code: encodeChallenge({ setup, entries }) });
}

import type { RunStore } from '../../platform/storage/run-store';
import type { StoredDraft } from '../../records/draft-collection';
import { levelKindOf, type Setup } from '../../runs/setup/mode';
import type { Needs } from '../services';

export type ReceiveNeeds = Needs<'store' | 'notices' | 'navigation'>;

/** A received draft's id is this and its level's id, so every tab and browser gives it the same one. */
const RECEIVED = 'Sent';

/** Lists a player-made level that a link has brought. Once only, or Back would restore one that has since been deleted. */
export function receiveLevel(setup: Setup, { store, notices, navigation }: ReceiveNeeds): void {
  if (!navigation.kept.isStored) notices.fromStorage(addUnlessKnown(store, setup), undefined);
  navigation.keep({ isStored: true });
}

async function addUnlessKnown(store: RunStore, setup: Setup): Promise<void> {
  const [kind, { level }] = [levelKindOf(setup), setup];
  if (!kind.isPlayerMade || (await store.level(level))) return;
  const [id, revisions] = [RECEIVED + level.id, [String(level.id)]];
  const draft = kind.encode(level);
  await store.items.write([
    { name: 'levels', item: level },
    {
      name: 'entries',
      item: { id, kind: kind.name, draft, edits: { [id]: 1 }, revisions, date: Date.now(), win: null },
    },
  ]);
}

export function isReceived({ id }: Pick<StoredDraft, 'id'>): boolean {
  return id.startsWith(RECEIVED);
}

import { counted } from '../../core/format';
import { COLLECTION_NAMES, collectionOf, type Holdings } from '../collections';
import { storedLevelId } from '../level-collection';

/**
 * Counts a part of a backup as its owner would, as in "3 new runs" and "1 new course". A draft and the levels that are
 * its revisions are one thing. Runs are named even if there are none.
 */
export function tally(part: Holdings, whole: Holdings, adjective: string): string[] {
  const [countedRevisions, allRevisions] = [part, whole].map(revisionsIn);
  const others = COLLECTION_NAMES.filter((name) => name !== 'entries' && name !== 'levels');
  const nouns = [
    ...part.entries.map(({ kind }) => kind),
    ...part.levels
      .filter((level) => !countedRevisions.has(storedLevelId(level)))
      .map((level) => (allRevisions.has(storedLevelId(level)) ? 'revision' : level.kind)),
    ...others.flatMap((name) => part[name].map(() => collectionOf(name).noun)),
  ];
  const counts = new Map([['run', 0]]);
  for (const noun of nouns) counts.set(noun, (counts.get(noun) ?? 0) + 1);
  return [...counts].map(([noun, count]) => counted(count, adjective + noun));
}

function revisionsIn({ entries }: Holdings): Set<string> {
  return new Set(entries.flatMap(({ kind, revisions }) => revisions.map((id) => storedLevelId({ kind, id }))));
}

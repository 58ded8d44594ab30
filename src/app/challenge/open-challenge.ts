import { type Job, partOf } from '../../core/job';
import { Refusal } from '../../core/refusal';
import type { RaceRival } from '../../page/play/plans';
import type { Needs } from '../../page/services';
import { ownRunsOn } from '../../page/sharing/own-runs';
import { receiveLevel } from '../../page/sharing/receive-level';
import { runInSlices } from '../../platform/slices';
import {
  CHALLENGE_ENVELOPE,
  readChallenge,
  type UnverifiedChallenge,
  verifyChallenge,
} from '../../records/challenge/code';
import { challengeId, type StoredChallenge, storedChallengeOf } from '../../records/challenge/collection';
import { verifyEntry } from '../../records/challenge/entry';
import { type Challenge, type Entry, mergeEntries } from '../../records/challenge/leaderboard';
import { triesOf } from '../../records/daily/progress';
import type { ModeSource, Setup } from '../../runs/setup/mode';
import { ChallengeRace, type RaceNeeds } from './race';

/** `code` is what stands after `#challenge=`. That word is put back, so that a link cut very short is refused as cut off. */
export function readChallengeLink(modes: ModeSource, code: string): Promise<UnverifiedChallenge> {
  return readChallenge(modes, CHALLENGE_ENVELOPE.link('', code));
}

/** Checks a link's runs, merges them with those that earlier links brought, and stores them. A bad link stores nothing. */
export async function openChallenge(
  link: UnverifiedChallenge,
  needs: RaceNeeds & Needs<'store' | 'visit'>,
): Promise<ChallengeRace> {
  const { store, notices, navigation, visit } = needs;
  const { setup } = link;
  const [arrived, stored, ownRuns] = await Promise.all([
    check(verifyChallenge(link), needs),
    notices.fromStorage(store.items.get('challenges', challengeId(setup)), null),
    notices.fromStorage(ownRunsOn(store, setup), []),
  ]);
  const entries = await check(mergeWithStored(arrived, stored?.entries ?? []), needs);
  visit.signal.throwIfAborted();
  // Once only, or Back would bring back a challenge that has since been removed.
  if (!navigation.kept.isStored) {
    notices.fromStorage(store.items.put('challenges', storedChallengeOf(arrived, Date.now())), undefined);
    receiveLevel(setup, needs);
    navigation.keep({ isStored: true });
  }
  return new ChallengeRace({ setup, entries }, triesOf(setup.info, ownRuns)?.best, needs);
}

/** The race that a link for this level would open, from what earlier links brought. Null if no friend's run holds up. */
export async function raceFriends(
  setup: Setup,
  stored: StoredChallenge,
  guests: readonly RaceRival[] | undefined,
  needs: RaceNeeds & Needs<'store' | 'visit'>,
): Promise<ChallengeRace | null> {
  const [entries, ownRuns] = await Promise.all([
    check(mergeWithStored({ setup, entries: [] }, stored.entries), needs),
    needs.notices.fromStorage(ownRunsOn(needs.store, setup), []),
  ]);
  const { playerId } = needs.settings.current.peek();
  if (entries.every(({ player }) => playerId !== 0 && player.id === playerId)) return null;
  return new ChallengeRace({ setup, entries }, triesOf(setup.info, ownRuns)?.best, needs, guests);
}

function check<Answer>(job: Job<Answer>, { notices, visit }: Needs<'notices' | 'visit'>): Promise<Answer> {
  return notices.withProgress('Checking the runs', (monitor) => runInSlices(job, monitor), visit.signal);
}

/** A stored score may have come from a backup, so it is worked out again too. A run that fails is left out. */
function* mergeWithStored({ setup, entries }: Challenge, stored: readonly Entry[]): Job<Entry[]> {
  const checked = [...entries];
  for (const [index, entry] of stored.entries()) {
    const twin = entries.find(
      ({ inputs, fingerprint }) => inputs === entry.inputs && fingerprint === entry.fingerprint,
    );
    try {
      checked.push(
        twin ? { ...entry, result: twin.result } : yield* partOf(verifyEntry(setup, entry), index, stored.length),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return mergeEntries(setup.info, checked);
}

import type { Monitor } from '../../core/monitor';
import { Refusal } from '../../core/refusal';
import { saveFile } from '../../platform/files';
import type { SettingsStore } from '../../platform/settings-store';
import { runInSlices } from '../../platform/slices';
import { loadRecording } from '../../platform/storage/replay-stored';
import type { RunStore } from '../../platform/storage/run-store';
import { encodeChallenge } from '../../records/challenge/code';
import { challengeId } from '../../records/challenge/collection';
import { enterRun, replayOf } from '../../records/challenge/entry';
import { fitEntries } from '../../records/challenge/fit';
import { compareRuns, type Entry, MOST_PLAYERS, mergeEntries } from '../../records/challenge/leaderboard';
import { type Boast, challengeFile, writeMessage } from '../../records/challenge/message';
import { distinctNames, playerOf } from '../../records/challenge/player';
import { listNames, titleOfLevel } from '../../records/challenge/wording';
import { scoredRunOf, triesOf } from '../../records/daily/progress';
import { isRanked } from '../../records/ranking';
import { checkResult } from '../../records/stored-recording';
import type { StoredRun } from '../../records/stored-run';
import type { Replay } from '../../runs/codes/replay-code';
import { EmojiStrip } from '../../runs/emoji-strip';
import type { Setup, SetupData } from '../../runs/setup/mode';
import type { Catalog } from '../catalog/catalog';
import type { Notices } from '../notices';
import { type OwnRun, ownRunsOn } from './own-runs';

export interface ShareNeeds {
  readonly catalog: Catalog;
  readonly store: RunStore;
  readonly settings: SettingsStore;
  readonly notices: Notices;
}

export interface ShareOptions {
  /** What the screen knows and storage may not: a run of the player's, and the leaderboard that is being raced. */
  readonly played?: OwnRun;
  readonly entries?: readonly Entry[];
  /** Copies the bare link, on a phone too. */
  readonly isLinkOnly?: boolean;
}

/** The text to send, and a warning if anyone is left out of it. A run too long for a message is saved as a file. */
export async function prepareShare(
  needs: ShareNeeds,
  level: SetupData,
  options: ShareOptions,
  monitor: Monitor,
): Promise<{ readonly text: string; readonly warning?: string }> {
  const boast = await gatherBoast(needs, await needs.catalog.loadSetup(level), options, monitor);
  const message = writeMessage(boast, location.origin + location.pathname);
  if (!message) {
    const { setup, entries, sender } = boast;
    const code = encodeChallenge({ setup, entries: fitEntries(entries, sender) ?? [sender] });
    const file = challengeFile(setup, code);
    saveFile(file.name, file.text);
    throw new Refusal(
      'This is too long for a message, so it was saved as a file. A friend can open that from the menu.',
    );
  }
  const text = options.isLinkOnly ? message.link : message.text;
  return { text, warning: describeLeftOut(boast.entries, message.leftOut) };
}

function describeLeftOut(entries: readonly Entry[], leftOut: readonly Entry[]): string | undefined {
  if (leftOut.length === 0) return undefined;
  const names = distinctNames(entries.map(({ player }) => player)).filter((_, index) =>
    leftOut.includes(entries[index]),
  );
  const isFull = entries.length - leftOut.length === MOST_PLAYERS;
  const reason = isFull ? `A challenge holds ${MOST_PLAYERS} players, so` : 'To fit in one message,';
  return `The link is ready. ${reason} it leaves out ${listNames(names, names.length)}.`;
}

async function gatherBoast(needs: ShareNeeds, setup: Setup, options: ShareOptions, monitor: Monitor): Promise<Boast> {
  const { catalog, store, settings, notices } = needs;
  const { playerId, name } = settings.current.peek();
  const stored = await notices.fromStorage(store.items.get('challenges', challengeId(setup)), null);
  const leaderboard = mergeEntries(setup.info, [...(options.entries ?? []), ...(stored?.entries ?? [])], Infinity);
  const friends = leaderboard.filter(({ player }) => player.id !== playerId);
  const sentBefore = leaderboard.find(({ player }) => player.id === playerId);

  const { replay, run, tryNumber = null } = await findBest(needs, setup, options, sentBefore);
  // Later than any entry that it replaces, even if the clock has been put back.
  const sharedAt = Math.min(2 ** 32 - 1, Math.max(Math.floor(Date.now() / 1000), (sentBefore?.sharedAt ?? 0) + 1));
  const strip = new EmojiStrip(replay);
  const entering = enterRun(replay, playerOf(playerId, name), sharedAt, (world) => strip.follow(world));
  const sender = await runInSlices(entering, monitor);
  if (run) checkResult(run, replay, sender.result);
  const rivalEnds = friends.flatMap(({ result }) => (result.outcome === 'lost' ? result.ticks : []));
  return {
    setup,
    entries: mergeEntries(setup.info, [...friends, sender], Infinity),
    sender,
    tryNumber,
    levelTitle: titleOfLevel(catalog, setup, Date.now()),
    strip: strip.tell(sender.result, rivalEnds),
  };
}

/** The player's best on a level. That may be one that only a link still has, played on another device. */
async function findBest(
  { store, notices }: ShareNeeds,
  setup: Setup,
  { played }: ShareOptions,
  sentBefore: Entry | undefined,
): Promise<{ readonly replay: Replay; readonly run?: StoredRun; readonly tryNumber?: number | null }> {
  const stored = await notices.fromStorage(ownRunsOn(store, setup), []);
  const isStored = (id: string): boolean => stored.some((run) => run.id === id);
  const tries = triesOf(setup.info, played && !isStored(played.run.id) ? [...stored, played.run] : stored);
  if (sentBefore && (!tries || compareRuns(setup.info, sentBefore, scoredRunOf(tries.best)) < 0)) {
    return { replay: replayOf(setup, sentBefore) };
  }
  if (!tries) throw new Refusal('Play this level first. Share then sends your best run on it.');

  const { best: run, bestTry } = tries;
  const recording = (run.id === played?.run.id && played.recording) || (await loadRecording(store, run));
  const replay = { ...recording, speed: run.speed, practice: !isRanked(run) };
  return { replay, run, tryNumber: isStored(run.id) ? bestTry : null };
}

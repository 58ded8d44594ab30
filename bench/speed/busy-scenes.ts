import { catalog, stylesOf } from '../../harness/modes';
import { finishJob } from '../../src/core/job';
import { fly } from '../../src/pilot/pilot';
import { encodeChallenge } from '../../src/records/challenge/code';
import { enterRun } from '../../src/records/challenge/entry';
import { MOST_PLAYERS } from '../../src/records/challenge/leaderboard';
import { playerOf } from '../../src/records/challenge/player';
import type { Recording } from '../../src/runs/run';
import { seedLevel } from '../../src/runs/setup/level';
import type { Mode } from '../../src/runs/setup/mode';

const SEED = 12;
/** The busiest of the first ten rooms, which older builds have too. */
const ROOM = 10;

export interface BusyScene {
  readonly title: string;
  /** The address of its ready screen. */
  readonly query: string;
  readonly recording: Recording;
}

/** The greedy pilot's flight through a mode. */
export function busyScene(mode: Mode): BusyScene {
  const level = mode.ruleset.levelKinds[0].list?.[ROOM - 1] ?? seedLevel(SEED);
  return {
    title: catalog.titleOf(mode),
    query: `game=${mode.game}&mode=${mode.mode}&${level.kind}=${level.id}&rules=${mode.rules}`,
    recording: fly({ ...mode, level }, stylesOf(mode), { greedy: true }).recording(),
  };
}

/** A full challenge, in which every player has flown as the pilot did. */
export function challengeOf(recording: Recording): string {
  const replay = { ...recording, speed: 100, practice: false };
  const entry = finishJob(enterRun(replay, playerOf(1, '')));
  const entries = Array.from({ length: MOST_PLAYERS }, (_, index) => ({
    ...entry,
    player: playerOf(index + 1, `Friend ${index + 1}`),
  }));
  return encodeChallenge({ setup: recording.setup, entries });
}

import { capitalised } from '../../core/format';
import type { Setup } from '../../runs/setup/mode';
import { CHALLENGE_ENVELOPE, encodeChallenge } from './code';
import { fitEntries } from './fit';
import { type Challenge, compareRuns, type Entry, hasNoWinner } from './leaderboard';
import { distinctNames } from './player';
import { describeRank, describeRun, listNames } from './wording';

/** In characters: Discord's limit. */
export const LONGEST_MESSAGE = 2000;

/** Chats format by these. Their full-width forms look alike, and do nothing. */
const MARKUP = /[*_~`|\\[\]<>]/g;
const TO_FULL_WIDTH = 0xfee0;
/** Chats make a mention, a tag or an address from one of these and what follows. A zero-width space parts the two. */
const LINK_MARK = /[@.:/%](?=\S)|#(?=[^\s\d])/g;

/** What a player sends: a leaderboard, and how to tell of their own run in it. */
export interface Boast extends Challenge {
  readonly sender: Entry;
  readonly levelTitle: string;
  /** The sender's run in emoji. */
  readonly strip: string;
  /** Which of the sender's tries on the level it was, if that is known. */
  readonly tryNumber: number | null;
}

export interface Message {
  /** Three lines that don't give the level away, and the link on a fourth. */
  readonly text: string;
  readonly link: string;
  /** The runs that there was no room for. */
  readonly leftOut: readonly Entry[];
}

/** Null if the sender's run alone is too long for a message, and has to go as a file. */
export function writeMessage(boast: Boast, pageUrl: string): Message | null {
  const { setup, entries, sender } = boast;
  const lines = [`Freefall Arcade · ${asPlainText(boast.levelTitle)}`, boast.strip, scoreLine(boast)];
  const linkOf = (kept: readonly Entry[]): string =>
    CHALLENGE_ENVELOPE.link(pageUrl, encodeChallenge({ setup, entries: kept }));
  const textOf = (link: string): string => [...lines, link].join('\n');
  const kept = fitEntries(entries, sender, (tried) => textOf(linkOf(tried)).length <= LONGEST_MESSAGE);
  if (!kept) return null;
  const link = linkOf(kept);
  return { text: textOf(link), link, leftOut: entries.filter((entry) => !kept.includes(entry)) };
}

/** The end of the code is its checksum, which tells files of one mode apart. */
export function challengeFile({ game, mode }: Setup, code: string): { name: string; text: string } {
  return {
    name: `freefall-challenge-${game}-${mode}-${code.slice(-8)}.txt`,
    text: `A Freefall Arcade challenge. To race it, choose "Open a file" on the arcade's menu.\n${code}\n`,
  };
}

function scoreLine({ setup: { info }, entries, sender, tryNumber }: Boast): string {
  const run = describeRun(info, sender);
  const score = capitalised(run) + (tryNumber === null ? '' : ` on try ${tryNumber}`);
  if (entries.length === 1) return `${score}. Can you beat it?`;
  const names = distinctNames(entries.map(({ player }) => player));
  const beaten = names.filter((_, index) => compareRuns(info, sender, entries[index]) < 0);
  const others = entries.filter((entry) => entry.player.id !== sender.player.id);
  const rank = describeRank(info, sender, others);
  return beaten.length === 0 || hasNoWinner(info, entries)
    ? `${score}. ${rank}.`
    : `${score}. ${rank}, beating ${listNames(beaten.map(asPlainText))}.`;
}

/** A friend's name or a course's title must not format a message, add a link to it, or call a whole chat. */
function asPlainText(text: string): string {
  return text
    .replace(MARKUP, (mark) => String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH))
    .replace(LINK_MARK, '$&\u200B');
}

import { describe, expect, test } from 'vitest';
import { catalog, courseSetup, roomSetup, seedSetup } from '../../../harness/modes';
import { simulatedPlayer } from '../../../harness/players/trials';
import { toBase64Url } from '../../../src/core/base64url';
import { mix } from '../../../src/core/hash';
import { ACTION, IDLE, LEFT, MAGIC, RIGHT } from '../../../src/core/input';
import { finishJob } from '../../../src/core/job';
import { seconds } from '../../../src/core/units';
import { WALL_DEFAULTS } from '../../../src/games/flappy-block/courses/course';
import { CASUAL } from '../../../src/pilot/player';
import { readChallenge } from '../../../src/records/challenge/code';
import { LONGEST_MESSAGE, writeMessage } from '../../../src/records/challenge/message';
import { listNames, ordinal, titleOfLevel } from '../../../src/records/challenge/wording';
import { packInputs } from '../../../src/runs/codes/packed-inputs';
import { EmojiStrip } from '../../../src/runs/emoji-strip';
import { Run } from '../../../src/runs/run';
import { dailySeed } from '../../../src/runs/setup/daily';
import { anEntry } from '../../support/challenges';
import { EVERY_MODE, range, start, stepOn } from '../../support/play';

const PAGE = 'https://someone-with-a-long-name.github.io/freefall-arcade/';
const FLAPPY = seedSetup({ game: 'flappy-block', mode: 'classic', rules: 1 }, 7);
const BOAST = { setup: FLAPPY, levelTitle: 'Daily #12 · Flappy Block', strip: '🧱🧱💥', tryNumber: 3 };

const messageFrom = (entries, senderAt, more = {}) =>
  writeMessage({ ...BOAST, entries, sender: entries[senderAt], ...more }, PAGE);

/** Its inputs are noise, which doesn't compress. */
function bulkyEntry(name, score, bytes) {
  return anEntry(name, score, { inputs: toBase64Url(Uint8Array.from(range(bytes), (at) => mix(score, at))) });
}

describe('a shared message', () => {
  test('gives the level, the strip, the score and try, whom it beat, and the link', () => {
    const table = [anEntry('Ada', 14), anEntry('Me', 11), anEntry('Bo', 9), anEntry('@everyone', 2)];
    const { text, link } = messageFrom(table, 1);
    expect(text.split('\n')).toEqual([
      'Freefall Arcade · Daily #12 · Flappy Block',
      '🧱🧱💥',
      '11 walls on try 3. 2nd of 4, beating Bo and @\u200Beveryone.',
      link,
    ]);
    expect(link).toMatch(/\/freefall-arcade\/#challenge=FFC1-[A-Za-z\d%+-]+$/);
  });

  test.each([
    '[win](https://a.example)',
    '<https://a.example>',
    'a.example/x',
    '||*_~`x`~_*||',
    '#challenge=FFC9-',
    '%23challenge=FFC9-',
    '#general :x: /giphy',
  ])('keeps %s as text, in a name and in a title', async (name) => {
    const { text, link } = messageFrom([anEntry('Me', 11), anEntry(name, 9)], 0, { levelTitle: name });
    const words = text.replace(link, '');
    expect(words).not.toMatch(/[[\]<>|*_~`]|[.:/%#][\w/]/);
    expect(words.replaceAll('\u200B', '').normalize('NFKC').split(name)).toHaveLength(3);
    expect((await readChallenge(catalog, text)).entries.map(({ player }) => player.name)).toEqual(['Me', name]);
  });

  test('calls a tie a tie, as the result does', () => {
    const { text } = messageFrom([anEntry('Ada', 11), anEntry('Me', 11), anEntry('Bo', 9)], 1);
    expect(text).toContain('11 walls on try 3. Joint 1st of 3, beating Bo.');
  });

  test('begins its sentence with a capital when the score is in words', () => {
    const setup = seedSetup({ game: 'falling-money', mode: 'classic', rules: 1 }, 7);
    expect(messageFrom([anEntry('Me', 0)], 0, { setup }).text).toContain('\nLost after 5.0 s on try 3.');
  });

  test('marks a run that was slowed or rewound', () => {
    const { text } = messageFrom([anEntry('Me', 1, { speed: 70, practice: true })], 0, { tryNumber: null });
    expect(text).toContain('1 wall (practice, 70% speed). Can you beat it?');
  });

  test.each(EVERY_MODE)('has room for five minutes of the simulated casual player in %s', (_, name) => {
    const entries = range(5).map((index) => {
      const run = start(name, index);
      const player = simulatedPlayer(name, CASUAL, index, 'risky');
      // Crashes are ignored, so that every run has a whole minute of presses.
      while (run.world.tick < seconds(60)) stepOn(run, player(run.world));
      const played = { inputs: toBase64Url(packInputs(run.recording().inputs)), result: run.result() };
      return anEntry(`Player number ${index}`, 0, { ...played, fingerprint: mix(1, index), sharedAt: mix(2, index) });
    });
    const { text, leftOut } = messageFrom(entries, 0, { setup: start(name).setup, strip: '🗑️'.repeat(13) });
    expect(leftOut).toEqual([]);
    expect(text.length).toBeLessThanOrEqual(LONGEST_MESSAGE);
  });

  test("leaves out the lowest runs when it must, but never the sender's", async () => {
    const table = ['A', 'B', 'C', 'D', 'Me'].map((name, index) => bulkyEntry(name, 10 - index, 350));
    const { text, leftOut } = messageFrom(table, 4);
    expect(text.length).toBeLessThanOrEqual(LONGEST_MESSAGE);
    expect(leftOut).toEqual([table[2], table[3]]);
    expect((await readChallenge(catalog, text)).entries.map(({ player }) => player.name)).toEqual(['A', 'B', 'Me']);
  });

  test('makes room for a sender who comes ninth', () => {
    const table = range(9).map((index) => anEntry(`P${index}`, 20 - index));
    expect(messageFrom(table, 8).leftOut).toEqual([table[7]]);
  });

  test("is not written if the sender's run alone is too long", () => {
    expect(messageFrom([anEntry('A', 9), bulkyEntry('Me', 1, 1600)], 1)).toBeNull();
  });
});

describe('the wording', () => {
  test("drops the marks by which a course's title would turn the rest of a line round", () => {
    const setup = courseSetup({ name: 'a\u2069\u202Eb', walls: [{ gap: 16, ...WALL_DEFAULTS }] });
    expect(titleOfLevel(catalog, setup, 0)).toBe('Flappy Block · ab');
  });

  test('names a level without giving its seed away', () => {
    const now = Date.parse('2027-01-20');
    const daily = seedSetup(FLAPPY, dailySeed(FLAPPY, '2027-01-05'));
    expect([daily, FLAPPY].map((setup) => titleOfLevel(catalog, setup, now))).toEqual([
      'Daily #12 · Flappy Block',
      'Flappy Block',
    ]);
    expect(titleOfLevel(catalog, roomSetup(2), now)).toMatch(/^Flappy Block: Escape · .*stairs/);
  });

  test('counts places and lists names, keeping right-to-left ones from reordering the rest', () => {
    expect([1, 2, 3, 4, 9].map(ordinal)).toEqual(['1st', '2nd', '3rd', '4th', '9th']);
    expect(listNames(['A', 'B', 'C', 'D'])).toBe('A, B and 2 more');
    expect(listNames(['علي', 'Bo'])).toBe('\u2068علي\u2069 and Bo');
  });
});

describe('the strip', () => {
  const stripOf = (setup, inputs, rivalEnds) => {
    const strip = new EmojiStrip({ setup, inputs });
    const run = finishJob(new Run(setup).playBack(inputs, (world) => strip.follow(world)));
    return strip.tell(run.result(), rivalEnds);
  };

  test('shows what happened in each stretch, who dropped out, and how it ended', () => {
    const hover = Uint8Array.from(range(seconds(5)), (tick) => (tick % 76 === 0 ? ACTION : IDLE));
    hover[seconds(1)] |= MAGIC;
    expect(stripOf(FLAPPY, hover)).toBe('🪄🧱✋');
    expect(stripOf(FLAPPY, hover, [seconds(4), seconds(5)])).toBe('🪄👻✋');
    expect(stripOf(FLAPPY, new Uint8Array(seconds(5)))).toBe('📦💥');
  });

  test('shows the steering in a mode without events', () => {
    const sky = seedSetup({ game: 'sky-fight', mode: 'classic', rules: 1 }, 7);
    const strips = [LEFT, IDLE, RIGHT].map((input) => stripOf(sky, new Uint8Array(60).fill(input)));
    expect(strips).toEqual(['↖️✋', '⬆️✋', '↗️✋']);
  });

  test('stays short however long the run', () => {
    const money = seedSetup({ game: 'falling-money', mode: 'classic', rules: 1 }, 7);
    const strip = stripOf(money, new Uint8Array(seconds(40)));
    expect([...new Intl.Segmenter().segment(strip)].length).toBeLessThanOrEqual(13);
  });
});

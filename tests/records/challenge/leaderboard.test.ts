import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareRuns, MOST_PLAYERS, mergeEntries, rankAmong } from '../../../src/records/challenge/leaderboard';
import { distinctNames, parsePlayer, playerOf, tidyPlayerName } from '../../../src/records/challenge/player';
import { anEntry } from '../../support/challenges';

const BY_SCORE = { measure: 'score' } as const;
const namesIn = (entries) => entries.map(({ player }) => player.name);

// Narrow ranges, so that ties, shared names and more players than places are all common.
const anyEntry = fc.record({
  player: fc.record({ id: fc.nat(11), name: fc.constantFrom('Ada', 'Bo', 'علي') }),
  sharedAt: fc.nat(2),
  speed: fc.constantFrom(100, 100, 70),
  practice: fc.constantFrom(false, false, true),
  inputs: fc.constantFrom('AQ', 'Ag'),
  result: fc.record({
    ticks: fc.constantFrom(600, 601, 640),
    score: fc.nat(2),
    outcome: fc.constantFrom('won', 'lost', null),
    stars: fc.nat(3),
  }),
});
/** As in a real run, the fingerprint follows from what was played. */
const anyTable = fc
  .array(anyEntry, { maxLength: 14, size: 'max' })
  .map((entries) => entries.map((entry) => ({ ...entry, fingerprint: JSON.stringify(entry.result) })));
const anyInfo = fc.record({ measure: fc.constantFrom('score', 'par', 'stars') });

describe('merging', () => {
  test('comes to one table in any order, in any grouping and any number of times', () => {
    const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 12 });
    fc.assert(
      fc.property(anyInfo, fc.array(anyTable, { minLength: 1, maxLength: 5 }), picks, (info, links, pairs) => {
        // Links that were merged on the way are passed round as well, and everything is opened at last, backwards.
        const passed = links.map((link) => mergeEntries(info, link));
        for (const pair of pairs) {
          const [one, other] = pair.map((pick) => passed[pick % passed.length]);
          passed.push(mergeEntries(info, [...one, ...other]));
        }
        let opened = [];
        for (const link of passed.toReversed()) opened = mergeEntries(info, opened.concat(link));
        expect(opened).toEqual(mergeEntries(info, links.flat()));
      }),
      { numRuns: 300 },
    );
  });

  test('keeps the best run of each player, best first, and loses nobody while there is room', () => {
    fc.assert(
      fc.property(anyInfo, anyTable, (info, entries) => {
        const table = mergeEntries(info, entries);
        const ids = new Set(entries.map(({ player }) => player.id));
        expect(new Set(table.map(({ player }) => player.id)).size).toBe(table.length);
        expect(table).toHaveLength(Math.min(ids.size, MOST_PLAYERS));
        expect([...table].sort((a, b) => compareRuns(info, a, b))).toEqual(table);
        for (const entry of entries) {
          const kept = table.find(({ player }) => player.id === entry.player.id) ?? table.at(-1);
          expect(compareRuns(info, kept, entry)).toBeLessThanOrEqual(0);
        }
      }),
    );
  });

  test('keeps two players of one name apart, and one who renames as one', () => {
    const [ada, namesake] = [1, 2].map((id) => anEntry('Ada', 10 * id, { player: { id, name: 'Ada' } }));
    const renamed = { ...ada, player: { id: 1, name: 'Zed' }, sharedAt: 1 };
    expect(distinctNames([namesake.player, ada.player])).toEqual(['Ada (2)', 'Ada']);
    expect(namesIn(mergeEntries(BY_SCORE, [ada, namesake]))).toEqual(['Ada', 'Ada']);
    expect(namesIn(mergeEntries(BY_SCORE, [ada, renamed, namesake]))).toEqual(['Ada', 'Zed']);
    expect(namesIn(mergeEntries(BY_SCORE, [renamed, namesake, ada]))).toEqual(['Ada', 'Zed']);
  });
});

describe('a place', () => {
  test('is below all the rest for a practice or slowed run', () => {
    const runs = [anEntry('Slow', 90, { speed: 90 }), anEntry('Rewound', 99, { practice: true }), anEntry('Plain', 1)];
    expect(namesIn(mergeEntries(BY_SCORE, runs))).toEqual(['Plain', 'Rewound', 'Slow']);
  });

  test('is shared by runs that tie', () => {
    const table = [anEntry('A', 5), anEntry('B', 5), anEntry('C', 4)];
    expect(table.map((entry) => rankAmong(BY_SCORE, entry, table))).toEqual([1, 1, 3]);
  });

  test('goes to the quicker win where runs are timed', () => {
    const timed = (name, ticks, outcome) => anEntry(name, 0, { result: { ticks, score: 100, outcome, stars: 0 } });
    const runs = [timed('Lost', 100, 'lost'), timed('Slow', 900, 'won'), timed('Quick', 600, 'won')];
    expect(namesIn(mergeEntries({ measure: 'par' }, runs))).toEqual(['Quick', 'Slow', 'Lost']);
  });
});

describe('a name', () => {
  test.each(['<b>Ada</b>', 'علي', 'שרה', '李小龍', '👩‍🚀', 'می‌خواهم', '__proto__'])('%s stays as it is', (name) => {
    expect(parsePlayer(name).name).toBe(name);
  });

  test('becomes one tidy line, and stays so', () => {
    expect(tidyPlayerName(' A\n\td\u202Ea\u0000\uD800 ')).toBe('A da');
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        expect(tidyPlayerName(tidyPlayerName(text))).toBe(tidyPlayerName(text));
      }),
    );
  });

  test('that would not show is replaced by a default, or refused by the command', () => {
    expect(playerOf(0, '\u200B \u3164').name).toBe('Swift Otter');
    expect(() => parsePlayer(' ')).toThrow(/at least one visible character/);
    expect(() => parsePlayer('x'.repeat(25))).toThrow(/longer than 24 characters/);
  });
});

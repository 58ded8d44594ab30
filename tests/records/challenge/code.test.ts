import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalog, courseSetup, roomSetup, seedSetup } from '../../../harness/modes';
import { seconds } from '../../../src/core/units';
import { CHALLENGE_ENVELOPE, decodeChallenge, encodeChallenge } from '../../../src/records/challenge/code';
import { mergeEntries } from '../../../src/records/challenge/leaderboard';
import { joinBody } from '../../../src/runs/codes/code-body';
import { FromNewerArcade } from '../../../src/runs/codes/newer-arcade';
import { setupData } from '../../../src/runs/setup/mode';
import { playedEntry } from '../../support/challenges';
import { expectRefusal, mutated } from '../../support/fuzzing';
import { EVERY_MODE, range, start } from '../../support/play';

function challengeOn(setup) {
  const entries = ['Ada', 'علي', '<i>"&\\'].map((name, whim) => playedEntry(setup, name, whim, 300));
  const marked = entries.map((entry, index) => ({ ...entry, speed: index === 1 ? 70 : 100, practice: index === 2 }));
  return { setup, entries: mergeEntries(setup.info, marked) };
}

const CHALLENGE = challengeOn(seedSetup({ game: 'flappy-block', mode: 'classic', rules: 1 }, 7));
const CODE = encodeChallenge(CHALLENGE);
const BODY = CHALLENGE_ENVELOPE.open(CODE);
const TAIL = BODY.subarray(BODY.indexOf(10) + 1);
const decode = (text) => decodeChallenge(catalog, text);

/** A code with a sound checksum, whose head has been edited. */
function edited(edit, tail = TAIL) {
  const head = JSON.parse(new TextDecoder().decode(BODY.subarray(0, BODY.indexOf(10))));
  edit(head);
  return CHALLENGE_ENVELOPE.seal(joinBody(head, [tail]));
}
const withField = (index, value) => edited((head) => head.splice(index, 1, value));
const withRunField = (index, value) => edited((head) => head[4][0].splice(index, 1, value));
const withIdleRuns = (count, ticks) =>
  edited(
    (head) =>
      head.splice(
        4,
        1,
        range(count).map((id) => ['A', id, 0, 100, 0, ticks, 0, 0]),
      ),
    new Uint8Array(),
  );

describe('a challenge code', () => {
  const walls = [{ gap: 16, height: 10, spacing: 44, blackBox: true, bone: 12 }];
  test.each([
    ...EVERY_MODE.map(([title, name]) => [title, start(name).setup]),
    ['a room', roomSetup(3)],
    ['a course', courseSetup({ name: 'Dock', walls })],
  ])('of %s comes back whole, with its scores worked out again', async (_, setup) => {
    const challenge = challengeOn(setup);
    const boasted = challenge.entries.map((entry) => ({ ...entry, result: { ...entry.result, score: 9999 } }));
    const read = await decode(encodeChallenge({ setup, entries: boasted }));
    expect(read.entries).toEqual(challenge.entries);
    expect(setupData(read.setup)).toEqual(setupData(setup));
  });

  test('in format 1 keeps opening', async () => {
    const { entries } = await decode(readFileSync('tests/fixtures/challenge-1.txt', 'utf8'));
    expect(entries).toMatchObject([
      { player: { name: 'علي' }, result: { ticks: 1080, score: 3 } },
      { player: { name: 'Ada' }, result: { ticks: 600, score: 1 } },
    ]);
  });

  test('is found in a message, past a name that looks like a code', async () => {
    const message = `Beat FFC1-AAAA!\n<${CHALLENGE_ENVELOPE.link('https://example.org/a/?game=x', CODE)}>.`;
    expect((await decode(message)).entries).toEqual(CHALLENGE.entries);
  });

  test('is refused if it is cut anywhere, or has any character changed', async () => {
    for (let at = 'FFC1-'.length; at < CODE.length; at++) {
      await expect(decode(`#challenge=${CODE.slice(0, at)}`)).rejects.toThrow(/challenge is cut off/);
      const changed = CODE.slice(0, at) + (CODE[at] === 'a' ? 'b' : 'a') + CODE.slice(at + 1);
      await expect(decode(changed)).rejects.toThrow(/has been changed/);
    }
  });

  test.each([
    ['no code', 'hello', /not a Freefall Arcade challenge/],
    ['no runs', withIdleRuns(0, 1), /has been changed/],
    ['nine runs', withIdleRuns(9, 1), /has 9 runs, and the limit is 8/],
    ['too long a run', withIdleRuns(1, seconds(7201)), /longer than 2 hours/],
    ['too much play in all', withIdleRuns(3, seconds(7000)), /more than 4 hours together/],
    ['too long a name', withRunField(0, 'x'.repeat(25)), /longer than 24 characters/],
    ['inputs that are not there', withRunField(7, 5000), /has been changed/],
    ['a run made longer', withRunField(5, 301), /run of "Ada" plays out differently/],
    ['runs from another level', withField(3, 8), /plays out differently/],
    ['too long a text', CODE.padEnd(5e6), /larger than 4 MB, the limit for a challenge/],
  ])('with %s is refused with the cause', async (_, text, message) => {
    await expect(decode(text)).rejects.toThrow(message);
  });

  test.each([
    ['format', CODE.replace('FFC1', 'FFC2')],
    ['game', withField(0, 'pinball')],
    ['version of the rules', withField(2, 99)],
    ['level', withField(3, { maze: 1 })],
  ])('of a newer %s asks for an update', async (_, text) => {
    await expect(decode(text)).rejects.toThrow(FromNewerArcade);
  });

  test('that is mangled inside a sound envelope is refused, or still holds only real results', async () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...new TextEncoder().encode('0123456789[],"-\n')));
    const bodies = fc.sample(mutated(BODY, byte), 300);
    const bests = CHALLENGE.entries.map(({ result }) => result);
    let refused = 0;
    for (const bytes of bodies) {
      const read = await decode(CHALLENGE_ENVELOPE.seal(Uint8Array.from(bytes))).catch(expectRefusal);
      if (!read) refused++;
      for (const { result } of read?.entries ?? []) expect(bests).toContainEqual(result);
    }
    expect(refused).toBeGreaterThan(bodies.length / 2);
  });
});

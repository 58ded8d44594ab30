import { addEntity } from 'bitecs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { catalog, courseSetup, MODES, ROOM_COUNT, roomSetup, seedSetup } from '../../../harness/modes';
import { toBase64Url } from '../../../src/core/base64url';
import { hashText } from '../../../src/core/hash';
import { ACTION, IDLE, LEFT, MAGIC, RIGHT } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { WALL_DEFAULTS } from '../../../src/games/flappy-block/courses/course';
import { packInputs } from '../../../src/runs/codes/packed-inputs';
import { readBody, writeBody } from '../../../src/runs/codes/replay-body';
import { decodeReplay, encodeReplay } from '../../../src/runs/codes/replay-code';
import { REPLAY_ENVELOPE } from '../../../src/runs/codes/replay-envelope';
import { REPLAY_LIMITS } from '../../../src/runs/codes/replay-limits';
import { LONGEST_LINK, replayFile, replayLink } from '../../../src/runs/codes/replay-link';
import { Run } from '../../../src/runs/run';
import { LARGEST_SEED, seedLevel } from '../../../src/runs/setup/level';
import { setupData } from '../../../src/runs/setup/mode';
import RELEASED from '../../fixtures/replays.json';
import STARS from '../../fixtures/stars.json';
import { anyCourse } from '../../support/arbitrary-courses';
import { expectRefusal, mutated } from '../../support/fuzzing';

const PAGE = 'https://someone.example/freefall-arcade/';
const FLAPPY = { game: 'flappy-block', mode: 'classic' };
const SEEDED_MODES = MODES.filter(({ info }) => info.levelKinds.includes('seed'));

const played = (setup, inputs) => ({ ...Run.replay({ setup, inputs }).recording(), speed: 100, practice: false });
const hopping = (ticks) => Uint8Array.from({ length: ticks }, (_, tick) => (tick % 75 === 0 ? ACTION : IDLE));

const REPLAY = played(seedSetup(FLAPPY, 7), hopping(240));
const CODE = encodeReplay(REPLAY);
const LINK = replayLink(PAGE, CODE);
const BODY = await readBody(catalog, REPLAY_ENVELOPE.open(CODE));

/** Codes with a right checksum, to reach the checks behind it. */
const withBody = (changes) => REPLAY_ENVELOPE.seal(writeBody({ ...BODY, ...changes }), 1);
const withSetup = (changes) => withBody({ setup: { ...BODY.setup, ...changes } });
const onCourse = (walls) => courseSetup({ name: 'a', walls });
const decode = (text) => decodeReplay(catalog, text);
const plain = ({ setup, ...rest }) => ({ setup: setupData(setup), ...rest });
const withDeflated = (bytes) => {
  const text = `FFR1-${toBase64Url(bytes)}`;
  return text + hashText(text).toString(16).padStart(8, '0');
};

afterEach(() => vi.restoreAllMocks());

describe('a code', () => {
  test('gives back any run, finished or cut short, with its result', async () => {
    const setups = fc.oneof(
      ...SEEDED_MODES.map((name) => fc.integer({ min: 0, max: LARGEST_SEED }).map((seed) => seedSetup(name, seed))),
      anyCourse.map((course) => courseSetup(course)),
      fc.integer({ min: 1, max: ROOM_COUNT }).map(roomSetup),
    );
    const stretch = fc.tuple(fc.constantFrom(IDLE, LEFT, RIGHT), fc.constantFrom(IDLE, ACTION, MAGIC), fc.nat(90));
    const anyInputs = fc
      .array(stretch, { maxLength: 30, size: 'max' })
      .map((all) => Uint8Array.from(all.flatMap(([held, press, wait]) => [held | press, ...Array(wait).fill(held)])));
    const speeds = fc.integer({ min: 50, max: 100 });
    await fc.assert(
      fc.asyncProperty(setups, anyInputs, speeds, fc.boolean(), async (setup, inputs, speed, practice) => {
        const run = Run.replay({ setup, inputs });
        const { replay, result } = await decode(encodeReplay({ setup, inputs, speed, practice }));
        expect([plain(replay), result]).toEqual([plain({ ...run.recording(), speed, practice }), run.result()]);
      }),
      { numRuns: 80 },
    );
  });

  test('is written to the letter as the first release wrote it, wherever that format holds the run', async () => {
    for (const code of [...RELEASED.map(({ code }) => code), ...Object.values(STARS)]) {
      expect(encodeReplay((await decode(code)).replay)).toBe(code);
    }
  });

  test('keeps two minutes at four presses a second within a link of 2,000 characters', () => {
    const ticks = seconds(120);
    const changes = fc.uniqueArray(fc.noBias(fc.nat(ticks - 1)), { minLength: 960, maxLength: 960 });
    for (const [index, changeTicks] of fc.sample(changes, 10).entries()) {
      const inputs = new Uint8Array(ticks);
      for (const [change, tick] of changeTicks.sort((a, b) => a - b).entries()) {
        inputs.fill(change % 2 ? IDLE : [LEFT, RIGHT][hashText(`${index} ${change}`) % 2], tick);
      }
      const setup = seedSetup({ game: 'falling-money', mode: 'classic' }, LARGEST_SEED);
      const code = withBody({ setup, ticks, packedInputs: packInputs(inputs) });
      expect(replayLink(PAGE, code).length).toBeLessThan(2000);
    }
  });

  test('keeps to that even if nothing in it compresses', () => {
    const [changes, mostLongWaits] = [2 * 4 * 120, seconds(120) / 50];
    const packedInputs = Uint8Array.from({ length: changes + mostLongWaits }, (_, index) => hashText(String(index)));
    expect(replayLink(PAGE, withBody({ packedInputs })).length).toBeLessThan(2000);
  });
});

describe('a link', () => {
  test("replaces what follows the page's own address", () => {
    expect(replayLink(`${PAGE}?game=sky-fight#replay=old`, CODE)).toBe(LINK);
  });

  test('is not offered past its limit, which counts its escapes and breaks', () => {
    const code = '_'.repeat(2000);
    const room = LONGEST_LINK - replayLink('', code).length;
    expect(replayLink('a'.repeat(room), code)).toHaveLength(LONGEST_LINK);
    expect(replayLink('a'.repeat(room + 1), code)).toBeNull();
  });

  const wrapped = (lineEnd) => LINK.replace(/.{11}/g, `$&${lineEnd}`);
  test.each([
    ['nothing', LINK],
    ['only its code', CODE],
    ['a file round it', replayFile(REPLAY, CODE).text],
    ['a full stop', `${LINK}.`],
    ['brackets and more', `(${LINK})!?`],
    ['angle brackets', `<${LINK}>`],
    ['quote marks', `“${LINK}”`],
    ['italics', `_${LINK}_`],
    ['words round it', `Beat this: ${LINK} - I dare you`],
    ['a Markdown link', `[${LINK}](${LINK})`],
    ['spaces', [...LINK].join(' ')],
    ['line breaks', wrapped('\r\n')],
    ['quoted lines', wrapped('\n> ')],
    ['escaped spaces', wrapped('%20')],
    ['escaped line breaks', wrapped('%0D%0A')],
    ['spaces of no width', wrapped('\u200B')],
    ['a redirect round it', `https://mail.example/out?to=${encodeURIComponent(wrapped('%20'))}&from=ana`],
  ])('opens with %s', async (_, text) => {
    expect(plain((await decode(text)).replay)).toEqual(plain(REPLAY));
  });

  test('is refused when cut off anywhere', async () => {
    for (let length = LINK.indexOf('FFR'); length < LINK.length; length++) {
      await expect(decode(LINK.slice(0, length))).rejects.toThrow(/cut off/);
    }
  });

  test('is refused when any character of its code is changed, dropped or doubled', async () => {
    for (let at = 'FFR1-'.length; at < CODE.length; at++) {
      for (const put of [CODE[at] === 'A' ? 'B' : 'A', '', CODE[at].repeat(2)]) {
        const changed = CODE.slice(0, at) + put + CODE.slice(at + 1);
        // Doubling the last leaves the whole code, with a character after it.
        if (!changed.startsWith(CODE)) await expect(decode(changed)).rejects.toThrow(/has been changed/);
      }
    }
  });
});

describe('a refusal', () => {
  const wall = { gap: 16, ...WALL_DEFAULTS };
  test.each([
    ['another kind of text', 'gap\n16', /not a Freefall Arcade replay/],
    ['a newer format', CODE.replace('FFR1', 'FFR99'), /format 99, from a newer/],
    ['newer rules', withSetup({ rules: 99 }), /version 99 of the rules/],
    ['a newer game', withSetup({ game: 'pinball' }), /"pinball classic", from a newer/],
    ['a speed out of range', withBody({ speed: 10 }), /has been changed/],
    ['a room in a mode without rooms', withSetup({ ...roomSetup(1), mode: 'classic' }), /has been changed/],
    ['a seed of another mode', withSetup({ mode: 'escape' }), /plays out differently/],
    ['a course in Sky Fight', withSetup({ game: 'sky-fight', level: onCourse([wall]).level }), /changed/],
    ['an invalid wall', withSetup(onCourse([{ ...wall, spacing: 0 }])), /has been changed/],
    ['too many walls', withSetup(onCourse(Array(2001).fill(wall))), /has been changed/],
    ['another seed', withSetup({ level: seedLevel(8) }), /plays out differently/],
    ['other inputs', withBody({ packedInputs: Uint8Array.of(151) }), /plays out differently/],
    ['too long a run', withBody({ ticks: REPLAY_LIMITS.ticks + 1 }), /longer than 2 hours/],
    ['too much to unpack', withDeflated(deflateSync(new Uint8Array(4e6))), /more than 1 MB unpacked/],
    ['too long a text', CODE.padEnd(REPLAY_LIMITS.textSize + 1), /larger than 4 MB/],
  ])('of %s names the cause', async (_, text, message) => {
    await expect(decode(text)).rejects.toThrow(message);
  });

  test('comes when writing a run that could not be opened', () => {
    expect(() => encodeReplay({ ...REPLAY, inputs: new Uint8Array(REPLAY_LIMITS.ticks + 1) })).toThrow(/2 hours/);
    expect(() => withBody({ packedInputs: new Uint8Array(REPLAY_LIMITS.unpackedBytes) })).toThrow(/1 MB unpacked/);
  });
});

describe('the fingerprint', () => {
  const mode = REPLAY.setup.ruleset;
  const { populate } = mode;

  test('notices a level that has drifted, though the result is the same', async () => {
    const before = Run.replay(REPLAY).result();
    vi.spyOn(mode, 'populate').mockImplementation((world) => {
      populate(world);
      world.components.Position.x[world.components.RowQueue.head[world.spawner]]++;
    });
    expect(Run.replay(REPLAY).result()).toEqual(before);
    await expect(decode(CODE)).rejects.toThrow(/plays out differently/);
  });

  test('does not depend on the ids of entities', () => {
    const spy = vi.spyOn(mode, 'populate').mockImplementation((world) => {
      addEntity(world);
      populate(world);
    });
    expect(encodeReplay(REPLAY)).toBe(CODE);
    expect(spy).toHaveBeenCalled();
  });
});

describe('fuzzing gives a run or a refusal', () => {
  const course = { name: 'Dock', walls: [16, 13].map((gap) => ({ gap, ...WALL_DEFAULTS })) };
  const codes = [CODE, ...[roomSetup(1), courseSetup(course)].map((setup) => encodeReplay(played(setup, hopping(99))))];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789-.e,[]{}"\n')));
  const opened = async (texts, count) =>
    (await Promise.all(fc.sample(texts, count).map((text) => decode(text).catch(expectRefusal)))).filter(Boolean);
  const expectSameResult = async (runs, code) => {
    const { result } = await decode(code);
    for (const run of runs) expect(run.result).toEqual(result);
  };

  test('in the text', async () => {
    const runs = await opened(
      mutated(LINK, fc.constantFrom(...'aZ9-_ %.#\né')).map((glyphs) => glyphs.join('')),
      1000,
    );
    expect(runs.length).toBeGreaterThan(0);
    await expectSameResult(runs, CODE);
  });

  test('in the deflated bytes, behind the checksum', async () => {
    const deflated = fc.oneof(mutated(deflateSync(REPLAY_ENVELOPE.open(CODE)), byte), fc.array(byte));
    await expectSameResult(
      await opened(
        deflated.map((bytes) => withDeflated(Uint8Array.from(bytes))),
        1000,
      ),
      CODE,
    );
  });

  test.each(codes.map((code, index) => [['seed', 'room', 'course'][index], code]))(
    'in the body of a run on a %s',
    async (_, code) => {
      const runs = await opened(
        mutated(REPLAY_ENVELOPE.open(code), byte).map((bytes) => REPLAY_ENVELOPE.seal(Uint8Array.from(bytes), 1)),
        500,
      );
      expect(runs.length).toBeGreaterThan(0);
      await expectSameResult(runs, code);
    },
  );
});

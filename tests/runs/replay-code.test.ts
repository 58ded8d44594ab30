import { addEntity } from 'bitecs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { toBase64Url } from '../../src/core/base64url';
import { hashText } from '../../src/core/hash';
import { ACTION, IDLE, LEFT, MAGIC, RIGHT } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { WALL_DEFAULTS } from '../../src/courses/course';
import { GAMES, LARGEST_SEED, ROOM_COUNT } from '../../src/games/catalog';
import { roomSetup } from '../../src/games/flappy-block/rooms';
import { findMode, newSetup } from '../../src/games/registry';
import { packInputs } from '../../src/runs/packed-inputs';
import { readBody, writeBody } from '../../src/runs/replay-body';
import { decodeReplay, encodeReplay } from '../../src/runs/replay-code';
import { openEnvelope, sealEnvelope } from '../../src/runs/replay-envelope';
import { REPLAY_LIMITS } from '../../src/runs/replay-limits';
import { LONGEST_LINK, replayFile, replayLink } from '../../src/runs/replay-link';
import { Run } from '../../src/runs/run';
import { anyCourse } from '../support/arbitrary-courses';
import { mutated, resultOrRefusal } from '../support/fuzzing';

const PAGE = 'https://someone.example/freefall-arcade/';
const FLAPPY = { game: 'flappy-block', mode: 'classic' };
const SEEDED_MODES = GAMES.flatMap(({ id, modes }) =>
  modes.filter(({ levels }) => levels !== 'rooms').map((mode) => ({ game: id, mode: mode.id })),
);

const played = (setup, inputs) => ({ ...Run.replay({ setup, inputs }).recording(), speed: 100, practice: false });
const hopping = (ticks) => Uint8Array.from({ length: ticks }, (_, tick) => (tick % 75 === 0 ? ACTION : IDLE));

const REPLAY = played(newSetup(FLAPPY, { seed: 7 }), hopping(240));
const CODE = encodeReplay(REPLAY);
const LINK = replayLink(PAGE, CODE);
const BODY = readBody(openEnvelope(CODE));

/** Codes with a right checksum, to reach the checks behind it. */
const withBody = (changes) => sealEnvelope(writeBody({ ...BODY, ...changes }));
const withSetup = (changes) => withBody({ setup: { ...BODY.setup, ...changes } });
const withDeflated = (bytes) => {
  const text = `FFR1-${toBase64Url(bytes)}`;
  return text + hashText(text).toString(16).padStart(8, '0');
};

afterEach(() => vi.restoreAllMocks());

describe('a code', () => {
  test('gives back any run, finished or cut short, with its result', () => {
    const setups = fc.oneof(
      ...SEEDED_MODES.map((name) => fc.integer({ min: 0, max: LARGEST_SEED }).map((seed) => newSetup(name, { seed }))),
      anyCourse.map((course) => newSetup(FLAPPY, { seed: 0, course })),
      fc.integer({ min: 1, max: ROOM_COUNT }).map(roomSetup),
    );
    const stretch = fc.tuple(fc.constantFrom(IDLE, LEFT, RIGHT), fc.constantFrom(IDLE, ACTION, MAGIC), fc.nat(90));
    const anyInputs = fc
      .array(stretch, { maxLength: 30, size: 'max' })
      .map((all) => Uint8Array.from(all.flatMap(([held, press, wait]) => [held | press, ...Array(wait).fill(held)])));
    const speeds = fc.integer({ min: 50, max: 100 });
    fc.assert(
      fc.property(setups, anyInputs, speeds, fc.boolean(), (setup, inputs, speed, practice) => {
        const run = Run.replay({ setup, inputs });
        expect(decodeReplay(encodeReplay({ setup, inputs, speed, practice }))).toEqual({
          replay: { ...run.recording(), speed, practice },
          result: run.result(),
        });
      }),
      { numRuns: 80 },
    );
  });

  test('keeps two minutes at four presses a second within a link of 2,000 characters', () => {
    const ticks = seconds(120);
    const changes = fc.uniqueArray(fc.noBias(fc.nat(ticks - 1)), { minLength: 960, maxLength: 960 });
    for (const [index, changeTicks] of fc.sample(changes, 10).entries()) {
      const inputs = new Uint8Array(ticks);
      for (const [change, tick] of changeTicks.sort((a, b) => a - b).entries()) {
        inputs.fill(change % 2 ? IDLE : [LEFT, RIGHT][hashText(`${index} ${change}`) % 2], tick);
      }
      const setup = newSetup({ game: 'falling-money', mode: 'classic' }, { seed: LARGEST_SEED });
      const code = withBody({ setup, ticks, packedInputs: packInputs(inputs) });
      expect(replayLink(PAGE, code).length).toBeLessThan(2000);
    }
  });

  test('keeps to that even if nothing in it compresses', () => {
    const [cues, mostLongWaits] = [2 * 4 * 120, seconds(120) / 50];
    const packedInputs = Uint8Array.from({ length: cues + mostLongWaits }, (_, index) => hashText(String(index)));
    expect(replayLink(PAGE, withBody({ packedInputs })).length).toBeLessThan(2000);
  });
});

describe('a link', () => {
  test("replaces what follows the page's own address", () => {
    expect(replayLink(`${PAGE}?game=sky-fight#replay=old`, CODE)).toBe(`${PAGE}#replay=${CODE}`);
  });

  test('is not offered past its limit', () => {
    const room = LONGEST_LINK - `${PAGE}#replay=`.length;
    expect(replayLink(PAGE, 'a'.repeat(room))).toHaveLength(LONGEST_LINK);
    expect(replayLink(PAGE, 'a'.repeat(room + 1))).toBeNull();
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
  ])('opens with %s', (_, text) => {
    expect(decodeReplay(text).replay).toEqual(REPLAY);
  });

  test('is refused when cut off anywhere', () => {
    for (let length = LINK.length - CODE.length; length < LINK.length; length++) {
      expect(() => decodeReplay(LINK.slice(0, length))).toThrow(/cut off/);
    }
  });

  test('is refused when any character of its code is changed, dropped or doubled', () => {
    for (let at = 'FFR1-'.length; at < CODE.length; at++) {
      for (const put of [CODE[at] === 'A' ? 'B' : 'A', '', CODE[at].repeat(2)]) {
        expect(() => decodeReplay(CODE.slice(0, at) + put + CODE.slice(at + 1))).toThrow(/has been changed/);
      }
    }
  });
});

describe('a refusal', () => {
  const wall = { gap: 16, ...WALL_DEFAULTS };
  test.each([
    ['another kind of text', 'gap\n16', /not a Freefall Arcade replay/],
    ['a newer format', CODE.replace('FFR1', 'FFR2'), /format 2, from a newer/],
    ['newer rules', withSetup({ rules: 99 }), /version 99 of the rules/],
    ['a newer game', withSetup({ game: 'pinball' }), /"pinball classic", from a newer/],
    ['a speed out of range', withBody({ speed: 10 }), /has been changed/],
    ['a room in a mode without rooms', withSetup({ room: 1 }), /has been changed/],
    ['a seed in a mode of rooms', withSetup({ mode: 'escape' }), /has been changed/],
    ['a course in Sky Fight', withSetup({ game: 'sky-fight', course: { name: 'a', walls: [wall] } }), /changed/],
    ['an unsound wall', withSetup({ course: { name: 'a', walls: [{ ...wall, spacing: 0 }] } }), /has been changed/],
    ['too many walls', withSetup({ course: { name: 'a', walls: Array(2001).fill(wall) } }), /has been changed/],
    ['another seed', withSetup({ seed: 8 }), /plays out differently/],
    ['other inputs', withBody({ packedInputs: Uint8Array.of(151) }), /plays out differently/],
    ['too long a run', withBody({ ticks: REPLAY_LIMITS.ticks + 1 }), /longer than 2 hours/],
    ['too much to unpack', withDeflated(deflateSync(new Uint8Array(4e6))), /more than 1 MB unpacked/],
    ['too long a text', CODE.padEnd(REPLAY_LIMITS.textSize + 1), /larger than 4 MB/],
  ])('of %s names the cause', (_, text, message) => {
    expect(() => decodeReplay(text)).toThrow(message);
  });

  test('comes when writing a run that could not be opened', () => {
    expect(() => encodeReplay({ ...REPLAY, inputs: new Uint8Array(REPLAY_LIMITS.ticks + 1) })).toThrow(/2 hours/);
    expect(() => withBody({ packedInputs: new Uint8Array(REPLAY_LIMITS.unpackedBytes) })).toThrow(/1 MB unpacked/);
  });
});

describe('the fingerprint', () => {
  const mode = findMode(REPLAY.setup);
  const { populate } = mode;

  test('notices a level that has drifted, though the result is the same', () => {
    const before = Run.replay(REPLAY).result();
    vi.spyOn(mode, 'populate').mockImplementation((world, setup) => {
      populate(world, setup);
      world.components.Position.x[world.components.RowQueue.head[world.stage]]++;
    });
    expect(Run.replay(REPLAY).result()).toEqual(before);
    expect(() => decodeReplay(CODE)).toThrow(/plays out differently/);
  });

  test('does not depend on the ids of entities', () => {
    const spy = vi.spyOn(mode, 'populate').mockImplementation((world, setup) => {
      addEntity(world);
      populate(world, setup);
    });
    expect(encodeReplay(REPLAY)).toBe(CODE);
    expect(spy).toHaveBeenCalled();
  });
});

describe('fuzzing gives a run or a refusal', () => {
  const course = { name: 'Dock', walls: [16, 13].map((gap) => ({ gap, ...WALL_DEFAULTS })) };
  const codes = [
    CODE,
    ...[roomSetup(1), newSetup(FLAPPY, { seed: 0, course })].map((setup) => encodeReplay(played(setup, hopping(99)))),
  ];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789-.e,[]{}"\n')));
  const opened = (texts, count) =>
    fc.sample(texts, count).flatMap((text) => resultOrRefusal(() => decodeReplay(text)) ?? []);
  const expectSameResult = (runs, code) => {
    const { result } = decodeReplay(code);
    for (const run of runs) expect(run.result).toEqual(result);
  };

  test('in the text', () => {
    const runs = opened(
      mutated(LINK, fc.constantFrom(...'aZ9-_ %.#\né')).map((glyphs) => glyphs.join('')),
      1000,
    );
    expect(runs.length).toBeGreaterThan(0);
    expectSameResult(runs, CODE);
  });

  test('in the deflated bytes, behind the checksum', () => {
    const deflated = fc.oneof(mutated(deflateSync(openEnvelope(CODE)), byte), fc.array(byte));
    expectSameResult(
      opened(
        deflated.map((bytes) => withDeflated(Uint8Array.from(bytes))),
        1000,
      ),
      CODE,
    );
  });

  test.each(codes.map((code, index) => [['seed', 'room', 'course'][index], code]))(
    'in the body of a run on a %s',
    (_, code) => {
      const runs = opened(
        mutated(openEnvelope(code), byte).map((bytes) => sealEnvelope(Uint8Array.from(bytes))),
        500,
      );
      expect(runs.length).toBeGreaterThan(0);
      expectSameResult(runs, code);
    },
  );
});

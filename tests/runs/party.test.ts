import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalog, seedSetup, titleOf } from '../../harness/modes';
import { finish } from '../../src/components/world/world';
import { ACTION, IDLE, MAGIC } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { DEFAULT_KEYS } from '../../src/runs/input/keys';
import { championOf, rankOf, winsOf } from '../../src/runs/party/match';
import { DEFAULT_SEAT_KEYS, describeClash, findSeatKey, rebindSeat } from '../../src/runs/party/seat-keys';
import { Run } from '../../src/runs/run';
import { startRound, stepRound } from '../support/party';
import { stateOf, wander } from '../support/play';

const NEWEST = catalog.modeNames.map((name) => [titleOf(name), name] as const);
const SKY = { game: 'sky-fight', mode: 'classic' };
const whims = fc.array(fc.nat(), { minLength: 2, maxLength: 4 });

it.each(NEWEST)("%s: each seat's result is what its inputs give when played alone", (_, name) => {
  const property = fc.property(fc.nat(), whims, (seed, whimsBySeat) => {
    const setup = seedSetup(name, seed);
    const round = startRound(setup, whimsBySeat.length);
    const given = whimsBySeat.map(() => []);
    while (round.phase === 'playing' && round.run.world.tick < seconds(12)) {
      stepRound(round, ({ number, run }) => {
        given[number - 1].push(wander(run.world, whimsBySeat[number - 1]) & ~MAGIC);
        return given[number - 1].at(-1);
      });
    }
    for (const { number, run } of round.seats) {
      const alone = Run.replay({ setup, inputs: Uint8Array.from(given[number - 1]) });
      expect([run.result(), stateOf(run)]).toEqual([alone.result(), stateOf(alone)]);
    }
  });
  fc.assert(property, { numRuns: 6 });
});

describe('a round', () => {
  /** Gives the seats these scores, ends those marked, and plays a tick. */
  function roundAfter(seats: readonly (readonly [score: number, outcome?: 'won' | 'lost'])[]) {
    const round = startRound(seedSetup(SKY, 1), seats.length);
    for (const [index, [score, outcome]] of seats.entries()) {
      const { world } = round.seats[index].run;
      world.score = score;
      if (outcome) finish(world, outcome);
    }
    stepRound(round, () => IDLE);
    return round.phase === 'over' ? (round.winner?.number ?? 'draw') : round.phase;
  }

  it.each([
    ['goes on while two are left, whoever is out', [[5, 'lost'], [9], [7]], 'playing'],
    ['goes on while the last one left is behind', [[9, 'lost'], [5]], 'playing'],
    ['goes on while the last one left is level', [[5, 'lost'], [5]], 'playing'],
    ['ends once the last one left leads', [[5, 'lost'], [4, 'lost'], [6]], 3],
    [
      'goes to the best score when all are out',
      [
        [5, 'lost'],
        [9, 'lost'],
      ],
      2,
    ],
    [
      'is a draw when the best score is shared',
      [
        [9, 'lost'],
        [9, 'lost'],
        [2, 'lost'],
      ],
      'draw',
    ],
    ['ends when somebody finishes', [[90], [100, 'won'], [20]], 2],
  ] as const)('%s', (_, seats, expected) => {
    expect(roundAfter(seats)).toBe(expected);
  });

  it('goes to whoever lasted longer, among those with the best score', () => {
    const round = startRound(seedSetup({ game: 'flappy-block', mode: 'classic' }, 1), 3);
    while (round.phase === 'playing')
      stepRound(round, ({ number, run }) => (number === 2 && run.world.tick === 40 ? ACTION : IDLE));
    expect([round.seats.map(({ run }) => run.world.score), round.winner?.number]).toEqual([[0, 0, 0], 2]);
  });

  it('is drawn from a world that still runs when seat 1 is out, and pauses for all', () => {
    const round = startRound(seedSetup(SKY, 1), 3);
    finish(round.seats[0].run.world, 'lost');
    stepRound(round, () => IDLE);
    round.pause();
    round.advance(100);
    expect(round.run).toBe(round.seats[1].run);
    expect(round.seats.map(({ run }) => run.world.tick)).toEqual([0, 1, 1]);
  });
});

it('a match goes to the first with three wins, and draws count for nobody', () => {
  const match = [2, null, 4, 2, null, null, 4];
  expect([championOf(match), championOf([...match, 4]), winsOf(match, 2)]).toEqual([null, 4, 2]);
  expect([1, 2, 3, 4].map((seat) => rankOf([...match, 4], [1, 2, 3, 4], seat))).toEqual([3, 2, 3, 1]);
});

describe("a seat's key", () => {
  const rebind = (code: string) =>
    rebindSeat(DEFAULT_SEAT_KEYS, { seat: 4, control: 'left' }, code, code, DEFAULT_KEYS);

  it('can be any that the party does not use, or the one that it was', () => {
    expect(findSeatKey(rebind('KeyR'), 'KeyR')).toEqual({ seat: 4, control: 'left' });
    expect(findSeatKey(rebind('KeyR'), 'Numpad4')).toBeUndefined();
    expect(rebind('Numpad4')).toEqual(DEFAULT_SEAT_KEYS);
  });

  it.each(['pause', 'menu', 'mute', 'fullscreen'])(
    'is named if the settings give it to %s, while its seat is taken',
    (action) => {
      const clash = (seats) =>
        describeClash(DEFAULT_SEAT_KEYS, seats, { ...DEFAULT_KEYS, [action]: ['KeyJ'] }, () => 'J');
      expect([clash([1, 2, 4]), clash([1, 3])]).toEqual([
        null,
        expect.stringMatching(/^J is Player 3's key, and also/),
      ]);
    },
  );

  it.each([
    ['KeyW', `Player 1's key for "Jump or dash"`],
    ['Numpad6', `Player 4's key for "Right"`],
    ['KeyP', 'the key for "Pause"'],
    ['KeyM', 'the key for "Mute"'],
    ['Space', 'starting a round'],
    ['ArrowDown', 'reaching the buttons'],
    ['Enter', 'working the menus'],
    ['ShiftLeft', 'shortcuts'],
  ])('is refused by name when it is %s', (code, words) => {
    expect(() => rebind(code)).toThrow(new RegExp(`^${code} .*${words}`));
  });
});

import { hasComponent } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalog, MODES, seedSetup, titleOf } from '../../harness/modes';
import { dropEntity } from '../../src/components/row-queue';
import { finish } from '../../src/components/world/world';
import { IDLE, MAGIC } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { Run } from '../../src/runs/run';
import { BoardDriver } from '../../src/scenes/party/board-driver';
import { fitBoards } from '../../src/scenes/party/fit-boards';
import { placeNumbers } from '../../src/scenes/party/place-numbers';
import { SharedBoard } from '../../src/scenes/party/shared-board';
import { SEAT_COLOURS } from '../../src/theme/seat-colours';
import { watchRun } from '../support/fake-painter';
import { startRound, stepRound } from '../support/party';
import { moveTo, placeOf, range, stepOn, wander } from '../support/play';

const rulesOf = async ({ game, mode }) => (await catalog.manifest(game).loadParty?.())?.[mode];
const SHARED = (
  await Promise.all(MODES.map(async (mode) => ((await rulesOf(mode))?.sharesBoard ? [mode] : [])))
).flat();
const FLAPPY = { game: 'flappy-block', mode: 'classic' };

const overlap = (a, b, slack = 0) =>
  a.x + slack < b.x + b.width && b.x + slack < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const pairsOf = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));

async function watchBoard(round, unusedEvents?) {
  const driver = new BoardDriver(round, round.seats, unusedEvents);
  const sharedPlayers = new SharedBoard(driver, new Map());
  const { compose, view, art } = await watchRun(round.run, { withScenery: true, goals: [] });
  const draw = () => {
    driver.advance();
    return compose({ run: driver.run, sharedPlayers, elapsedSeconds: 0.1 });
  };
  return { driver, draw, view, art };
}

test.each(SHARED.map((mode) => [titleOf(mode), mode]))(
  '%s: only pickups differ between seats on one board',
  (_, mode) => {
    const levelOf = (run) => {
      const { queries, components } = run.world;
      const { Pickup, Glyphs } = components;
      const things = [...queries.drawn].filter(
        (each) => each !== run.world.player && !hasComponent(run.world, each, Pickup),
      );
      return things.map((each) => JSON.stringify([Glyphs.text[each], Glyphs.hidden[each], placeOf(run, each)])).sort();
    };
    const runs = [1, 2].map(() => new Run(seedSetup(mode, 9)));
    for (const tick of range(seconds(50))) {
      for (const [whim, run] of runs.entries()) stepOn(run, wander(run.world, whim * 7) & ~MAGIC);
      if (tick % 200 === 199) expect(levelOf(runs[0])).toEqual(levelOf(runs[1]));
    }
  },
);

test('a shared board has each player in its colour with its number, and a marker for one that is out', async () => {
  const round = startRound(seedSetup(FLAPPY, 3), 3);
  const { draw, view } = await watchBoard(round);
  finish(round.seats[0].run.world, 'lost');
  stepRound(round, () => IDLE);
  const drawn = draw();
  const textsIn = (seat) => drawn.filter(({ ink }) => ink.fill === SEAT_COLOURS.dark[seat - 1]).map(({ text }) => text);
  expect(textsIn(1)).toEqual([]);
  expect(drawn.map(({ ink }) => ink.words)).toContain('Player 1 out');
  // Seat 3 lies right over seat 2, which shows through in a stripe.
  expect([2, 3].map((seat) => textsIn(seat).slice(1))).toEqual([['Uo.oU\n[_w_]', 'Uo.\n[_w'], ['Uo.oU\n[_w_]']]);
  for (const seat of [2, 3]) expect(textsIn(seat)[0].trim()).toBe(String(seat));
  expect(drawn.filter(({ ink }) => ink === view.inks.caption)).toEqual([]);
});

test('a pickup stays on a shared board until every seat has taken it', async () => {
  const round = startRound(seedSetup(FLAPPY, 3), 2);
  const boxesOf = ({ run }) => [...run.world.queries.blackBoxes];
  while (boxesOf(round.seats[0]).length === 0) for (const { run } of round.seats) stepOn(run);
  for (const seat of round.seats) moveTo(seat.run, { x: 50 }, boxesOf(seat)[0]);
  const { draw, view } = await watchBoard(round);
  const shown = round.seats.map((seat) => {
    dropEntity(seat.run.world, boxesOf(seat)[0]);
    for (const { run } of round.seats) stepOn(run);
    return draw().filter(({ ink }) => ink === view.inks.named['black-box']).length;
  });
  expect(shown).toEqual([1, 0]);
});

test("every seat's events reach the effects in its own world, but for those of a control that it lacks", async () => {
  const round = startRound(seedSetup(FLAPPY, 3), 2);
  const { driver, draw, art } = await watchBoard(round, (await rulesOf(FLAPPY)).unusedEvents);
  const seen = [];
  art.scenery.onEvent = ({ type }, { run }) => seen.push([type, round.seats.find((seat) => seat.run === run).number]);
  const event = (type) => ({ type, x: 0, y: 0, amount: 0 });
  round.seats[0].events.push(event('charged'), event('passed'));
  round.seats[1].events.push(event('jumped'));
  draw();
  expect(seen.join()).toBe('passed,1,jumped,2');
  expect(driver.takeEvents().map(({ type }) => type)).toEqual(['passed', 'jumped']);
  draw();
  expect(driver.takeEvents()).toEqual([]);
});

test.each([
  ['sky-fight', 'x', 143],
  ['flappy-block', 'y', 29],
])('in %s no number hides another or leaves the board', async (game, axis, most) => {
  const round = startRound(seedSetup({ game, mode: 'classic' }, 3), 4);
  const { view } = await watchBoard(round);
  const places = fc.array(fc.oneof(fc.nat(most), fc.constantFrom(0, 1, most)), { minLength: 4, maxLength: 4 });
  const property = fc.property(places, (at) => {
    for (const [index, { run }] of round.seats.entries()) moveTo(run, { [axis]: at[index] });
    const boxes = placeNumbers(view, round.seats);
    expect(pairsOf(boxes).filter(([a, b]) => overlap(a, b, 1e-6))).toEqual([]);
    expect(boxes.filter(({ x, width }) => x < -1e-6 || x + width > view.columnsShown + 1e-6)).toEqual([]);
  });
  fc.assert(property);
});

test('boards side by side are of one size, inside the window, with room for a line above each', () => {
  const boards = fc.constantFrom({ columns: 150, rows: 50 }, { columns: 42, rows: 22 });
  const sizes = fc.record({ width: fc.integer({ min: 360, max: 3000 }), height: fc.integer({ min: 360, max: 2000 }) });
  const property = fc.property(boards, sizes, fc.integer({ min: 1, max: 4 }), (board, size, count) => {
    const layouts = fitBoards(board, { ...size, pixelRatio: 1 }, count);
    const withLines = layouts.map(({ x, y, width, height }) => ({ x, y: y - 20, width, height: height + 20 }));
    expect(new Set(layouts.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
    expect(pairsOf(withLines).filter(([a, b]) => overlap(a, b))).toEqual([]);
    for (const { x, y, width, height } of withLines) {
      expect(Math.min(x, y, size.width - x - width, size.height - y - height)).toBeGreaterThanOrEqual(0);
    }
  });
  fc.assert(property);
});

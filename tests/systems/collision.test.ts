import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEntity, sprite, touchable } from '../../src/components/world/entities';
import { artOf } from '../../src/core/art';
import { CELL, cells } from '../../src/core/units';
import { collision, findContact } from '../../src/systems/collision';
import { picture } from '../support/play';
import { worldOfTwo } from '../support/sandbox';

type Point = readonly [x: number, y: number];

/** The player goes from one position to another in a tick, past a thing at the origin. */
function sweep(player: readonly string[], thingRows: readonly string[], from: Point, to: Point = from) {
  const { world, thing } = worldOfTwo(player, thingRows);
  const { Position } = world.components;
  [Position.lastX[world.player], Position.lastY[world.player]] = from.map(cells);
  [Position.x[world.player], Position.y[world.player]] = to.map(cells);
  collision(world);
  return { world, thing, hit: world.contacts.length > 0 };
}

function solidCells(rows: readonly string[]): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((glyph, x) => (glyph === ' ' ? [] : [[x, y] as const])));
}

/** The model: every cell against every cell, each grown by a reach. */
function touchedCells(player: readonly string[], thing: readonly string[], [x, y]: Point, reach: Point): Point[] {
  return solidCells(thing).filter(([column, row]) =>
    solidCells(player).some(
      ([ownColumn, ownRow]) =>
        Math.abs(x + ownColumn - column) < 1 + reach[0] && Math.abs(y + ownRow - row) < 1 + reach[1],
    ),
  );
}

const row = fc.string({ unit: fc.constantFrom('#', ' '), minLength: 1, maxLength: 5 });
const shape = fc.array(row, { minLength: 1, maxLength: 4 });
const sixteenths = (min: number, max: number) => fc.integer({ min: min * 16, max: max * 16 }).map((part) => part / 16);
const position = fc.tuple(sixteenths(-4, 4), sixteenths(-3, 3));

describe('what is drawn is what collides', () => {
  const cup = picture`
    :#   #:
    :#   #:
    :#####:`;

  it('a blank cell inside either sprite is no hit', () => {
    expect(sweep(['PPP', 'PPP'], cup, [1, 0]).hit).toBe(false);
    expect(sweep(cup, ['PPP', 'PPP'], [-1, 0]).hit).toBe(false);
    expect(sweep(['PPP', 'PPP'], cup, [1, 0.5]).hit).toBe(true);
  });

  it('the narrowest clearance, or none at all, is no hit on any side', () => {
    for (const apart of [1, 1 + 1 / CELL]) {
      const sides: Point[] = [
        [apart, 0],
        [-apart, 0],
        [0, apart],
        [0, -apart],
      ];
      expect(sides.filter((side) => sweep(['P'], ['#'], side).hit)).toEqual([]);
    }
  });

  it('a hit is an overlap of over a quarter of a column and an eighth of a row, on the cell reported', () => {
    fc.assert(
      fc.property(shape, shape, position, (player, thing, at) => {
        const touched = touchedCells(player, thing, at, [-1 / 4, -1 / 8]);
        const { contacts } = sweep(player, thing, at).world;
        expect(contacts.length).toBe(Math.min(1, touched.length));
        for (const { column, row } of contacts) expect(touched).toContainEqual([column, row]);
      }),
      { numRuns: 600 },
    );
  });

  it('a reach finds exactly what lies within it', () => {
    fc.assert(
      fc.property(shape, shape, position, fc.tuple(sixteenths(0, 2), sixteenths(0, 1)), (player, rows, at, reach) => {
        const { world, thing } = sweep(player, rows, at);
        const found = findContact(world, world.player, thing, cells(reach[0]), cells(reach[1]));
        expect(found !== null).toBe(touchedCells(player, rows, at, reach).length > 0);
      }),
      { numRuns: 200 },
    );
  });

  it('each of several players touches with its own shape', () => {
    fc.assert(
      fc.property(shape, shape, shape, position, (first, second, rows, at) => {
        const { world, thing } = sweep(first, rows, [50, 50]);
        const player = createEntity(world, {
          Player: {},
          ...sprite('player', artOf(second), cells(at[0]), cells(at[1])),
        });
        collision(world);
        expect(world.contacts).toEqual(sweep(second, rows, at).world.contacts);
        expect(findContact(world, player, thing, 0, 0) !== null).toBe(
          touchedCells(second, rows, at, [0, 0]).length > 0,
        );
      }),
    );
  });

  it('nothing passes through a single cell, at any speed and from any direction', () => {
    const far = fc.tuple(sixteenths(-200, 200), sixteenths(-200, 200));
    fc.assert(
      fc.property(far, sixteenths(0, 2), ([x, y], beyond) => {
        expect(sweep(['P'], ['#'], [x, y], [-x * beyond, -y * beyond]).hit).toBe(true);
      }),
      { numRuns: 200 },
    );
  });

  it('a fast pass alongside is no hit', () => {
    expect(sweep(['P'], ['#'], [1, -50], [1, 50]).hit).toBe(false);
    expect(sweep(['P'], ['#'], [-50, -48], [48, 50]).hit).toBe(false);
  });

  it('what is hidden is not there', () => {
    const { world, thing } = worldOfTwo(['P'], ['#']);
    world.components.Glyphs.hidden[thing] = 1;
    collision(world);
    expect(world.contacts).toEqual([]);
  });
});

it('things touched in one tick are reported oldest first, whatever their order in the query', () => {
  const { world, thing } = worldOfTwo(['P'], ['#']);
  const younger = createEntity(world, touchable(world, 'thing', artOf(['#']), 0, 0));
  Object.assign(world.queries, { colliders: [younger, thing] });
  collision(world);
  expect(world.contacts.map(({ entity }) => entity)).toEqual([thing, younger]);
});

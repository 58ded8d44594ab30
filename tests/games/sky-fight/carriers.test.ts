import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stylesOf } from '../../../harness/modes';
import { IDLE } from '../../../src/core/input';
import { CELL, seconds } from '../../../src/core/units';
import { aceTable } from '../../../src/games/sky-fight/ace-tables';
import { Airspace, SLICE_TICKS } from '../../../src/games/sky-fight/airspace';
import { carrierOf, launchCarrier } from '../../../src/games/sky-fight/carriers';
import { parseHull } from '../../../src/games/sky-fight/hulls';
import { flyOn } from '../../../src/pilot/pilot';
import { arrivals, hold, moveTo, only, range, start, stepOn } from '../../support/play';
import { clearSky } from '../../support/staged';

const { ace, board, fleet } = aceTable(2);
const { sectorTicks, carriers } = ace;
const NAME = { game: 'sky-fight', mode: 'ace', rules: 2 } as const;
const LAST_COLUMN = board.columns - fleet.player.width;

/** An empty sky at top speed, in which a hull is about to come into view. */
function underCarrier(hull, column: number) {
  const run = clearSky('ace', 2);
  run.world.tick = ace.topSector * sectorTicks;
  moveTo(run, { x: column });
  launchCarrier(run.world, { ...carriers, hull, announcedTicks: carriers.inViewTicks });
  return run;
}

describe.each(carriers.hulls.map((hull, index) => ({ ...hull, hull, index })))('the $name', ({ hull, index }) => {
  it('flies as all of its file and nothing else, as wide as the sky', () => {
    const grid = range(hull.rows).map(() => range(board.columns).map(() => ' '));
    for (const { art, column, row } of hull.sections) {
      for (const [down, line] of art.text.split('\n').entries()) grid[row + down].splice(column, art.width, ...line);
    }
    const file = readFileSync(`assets/planes/carrier-${index + 1}.txt`, 'utf8');
    expect(grid.map((line) => `${line.join('').trimEnd()}\n`).join('')).toBe(file);
    expect(grid[0].join('')).toMatch(/^#.{148}#$/);
  });

  it('leaves a way through from every column, a second after its bow shows', () => {
    const run = underCarrier(hull, 0);
    for (const ticksIntoSlice of range(SLICE_TICKS)) {
      const isOnAWay = new Airspace(run.world, undefined, undefined, ticksIntoSlice).chart();
      expect(range(LAST_COLUMN + 1).filter((column) => !isOnAWay(seconds(1), column))).toEqual([]);
    }
  });

  it.each([0, 71, LAST_COLUMN])('is threaded by the pilot from column %i', (column) => {
    const run = underCarrier(hull, column);
    flyOn(run, stylesOf(NAME), { untilTick: run.world.tick + seconds(7) });
    expect([run.world.outcome, run.world.queries.hullSections.length]).toEqual([null, 0]);
  });

  it('ends a run that stays at the edge', () => {
    const run = underCarrier(hull, 0);
    hold(run, IDLE, seconds(7));
    expect(run.world.outcome).toBe('lost');
  });
});

it("pays for every section that is grazed in the Leviathan's narrow lane", () => {
  const run = underCarrier(carriers.hulls[0], 71);
  expect(only('grazed', hold(run, IDLE, seconds(7))).length).toBe(5);
  expect(run.world.outcome).toBeNull();
});

describe('carriers', () => {
  it('end every second sector, with the three hulls in turn', () => {
    const names = range(8).map((index) => carrierOf(ace, index + 1)?.hull.name ?? '');
    expect(names).toEqual(['', 'Leviathan', '', 'Manta', '', 'Hydra', '', 'Leviathan']);
  });

  it.each(range(4))('are announced ahead, and find a way open from every column, on seed %i', (seed) => {
    const run = start(NAME, seed);
    const { world } = run;
    const { Position, Glyphs } = world.components;
    const bowRow = () =>
      Math.max(...[...world.queries.hullSections].map((at) => Position.y[at] / CELL + Glyphs.height[at]));
    for (const sector of [2, 4, 6, 8]) {
      do stepOn(run);
      while (!world.events.some(({ type }) => type === 'carrier-announced'));
      expect(world.tick - 1).toBe(sector * sectorTicks - carriers.announcedTicks);
      const announcedTick = world.tick;
      while (bowRow() < 0) stepOn(run);
      expect(world.tick - announcedTick).toBeGreaterThan(seconds(4.9));

      // The sector's last planes are gone while there is still time to reach a lane from anywhere.
      while (world.queries.hazards.length > world.queries.hullSections.length) stepOn(run);
      const isOnAWay = new Airspace(world, undefined, world.tick + 1).chart();
      expect(range(LAST_COLUMN + 1).filter((column) => !isOnAWay(0, column))).toEqual([]);
    }
  });

  it('never come in version 1', () => {
    const inks = arrivals(start({ ...NAME, rules: 1 }), 4 * sectorTicks).map(({ ink }) => ink);
    expect(new Set(inks)).toEqual(new Set(['enemy-1', 'enemy-2', 'enemy-3']));
  });
});

describe("a sector's own formation", () => {
  it('flies in no other sector', () => {
    const all = ace.sectors.flatMap(({ own, formations }) => [own, ...formations]).map(String);
    for (const { own } of ace.sectors) expect(all.filter((formation) => formation === String(own))).toHaveLength(1);
  });

  it('opens the sector, less a plane at most that the check leaves out', () => {
    const planes = arrivals(start(NAME), ace.sectors.length * sectorTicks);
    for (const [index, { own }] of ace.sectors.entries()) {
      const opening = planes.filter(({ tick }) => tick === 1 + index * sectorTicks).map(({ ink }) => ink);
      expect([own.length - 1, own.length]).toContain(opening.length);
      expect(new Set(opening)).toEqual(new Set(own.map(([type]) => `enemy-${type + 1}`)));
    }
  });
});

describe('a hull file', () => {
  const read = (source: string) => parseHull('Test', 'hull.txt', source, 40);
  const LANE = ' '.repeat(12);

  it('is cut at its lanes and not at its holes, whatever its line ends', () => {
    const { sections } = read(`\uFEFF#  #${LANE}##\r\n####${LANE} #\r\n`);
    expect(sections.map(({ art, column }) => [column, art.text])).toEqual([
      [0, '#  #\n####'],
      [16, '##\n #'],
    ]);
  });

  it.each([
    [' \n\n', 'line 1: the file is empty'],
    ['##\n#\t#', 'line 2: found a tab'],
    ['█', 'line 1: found "█"'],
    ['#'.repeat(41), 'line 1: the hull is larger than 40 by 48'],
    ['#\n'.repeat(49), 'line 49: the hull is larger than 40 by 48'],
    [`${'#\n'.repeat(6)}${'#'.repeat(40)}`, 'line 7: the 6 lines from here leave no lane'],
  ])('is refused with its line when it is %j', (source, message) => {
    expect(() => read(source)).toThrow(`hull.txt, ${message}`);
  });

  it('is refused when it has more sections than a world has room for', () => {
    const comb = `${`#${LANE}`.repeat(6)}\n`.repeat(36);
    expect(() => parseHull('Test', 'hull.txt', comb, 150)).toThrow('line 31: the hull has more than 32 sections');
  });
});

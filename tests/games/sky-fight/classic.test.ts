import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mixedSpeeds, movesPerMinute, planesInSky } from '../../../harness/players/sky-measures';
import { nodesOf } from '../../../src/components/row-queue';
import { takeCensus } from '../../../src/components/world/census';
import { ACTION, LEFT, MAGIC, RIGHT } from '../../../src/core/input';
import { CELL, cells, seconds } from '../../../src/core/units';
import { Airspace, SLICE_TICKS } from '../../../src/games/sky-fight/airspace';
import { classicTable } from '../../../src/games/sky-fight/tables';
import { boardText } from '../../../src/runs/board-text';
import { type Arrival, arrivals, hold, only, placeOf, range, start, tap, view, wait } from '../../support/play';
import { clearSky, rightOfPlayer, sendEnemy } from '../../support/staged';

describe.each([
  [1, classicTable(1)],
  [2, classicTable(2)],
  [3, classicTable(3)],
])('version %i', (rules, TABLE) => {
  const { board, fleet, roundTicks, roundsPerWave, keyframes, topSpeedTicks, singleWaves } = TABLE;
  const [first, top] = [keyframes[0], keyframes.at(-1)];
  const [slowest] = first.rowsPerRound;
  const CLASSIC = { game: 'sky-fight', mode: 'classic', rules } as const;
  const WAVE_TICKS = roundsPerWave * roundTicks;
  const LAST_COLUMN = board.columns - fleet.player.width;

  function wavesOf(seed: number, ticks: number): Arrival[][] {
    const planes = arrivals(start(CLASSIC, seed), ticks);
    return [...new Set(planes.map(({ tick }) => tick))].map((when) => planes.filter(({ tick }) => tick === when));
  }

  describe('the player', () => {
    it('starts in the middle, at the bottom', () => {
      const { text, width, height } = fleet.player;
      const left = Math.floor(LAST_COLUMN / 2);
      expect(view(start(CLASSIC), left, board.rows - height, width, height)).toEqual(text.split('\n'));
    });

    it('steers at a steady speed, up to the edges', () => {
      const run = clearSky('classic', rules);
      const { x } = placeOf(run);
      hold(run, RIGHT, seconds(1));
      expect(placeOf(run).x - x).toBeCloseTo(TABLE.player.columnsPerSecond, 1);
      hold(run, RIGHT, seconds(10));
      expect(placeOf(run).x).toBe(LAST_COLUMN);
      hold(run, LEFT, seconds(10));
      expect(placeOf(run).x).toBe(0);
    });

    it('moves one column for the briefest tap, and has no other move', () => {
      const run = clearSky('classic', rules);
      const { x, y } = placeOf(run);
      const places = [RIGHT, LEFT, LEFT, ACTION | MAGIC].map((key) => {
        tap(run, key);
        wait(run, seconds(0.2));
        return placeOf(run);
      });
      expect(places).toEqual([1, 0, -1, -1].map((moved) => ({ x: x + moved, y })));
    });
  });

  describe('the planes', () => {
    it.each([
      ['player', 'P', fleet.player],
      ...fleet.enemies.map((art, type) => [`enemy-${type + 1}`, `${type + 1}`, art] as const),
    ])('%s is the shape in its file, made of %s', (file, letter, art) => {
      const trimmed = (text: string) => text.trimEnd().replace(/\s*\n/g, '\n');
      expect(trimmed(art.text)).toBe(trimmed(readFileSync(`assets/planes/${file}.txt`, 'utf8')));
      expect(art.text).toMatch(new RegExp(`^[${letter} \n]+$`));
    });

    it('hit by their shape and not by their outline', () => {
      const outcomeUnder = (hole: number) => {
        const run = clearSky('classic', rules);
        sendEnemy(run, [`1${' '.repeat(hole)}1`], placeOf(run).x - 1, 0, cells(0.25));
        wait(run, 4 * board.rows);
        return run.world.outcome;
      };
      expect([outcomeUnder(fleet.player.width), outcomeUnder(fleet.player.width - 1)]).toEqual([null, 'lost']);
    });

    it('are unlinked and removed as they leave the bottom, from wherever they stand in the list', () => {
      const run = clearSky('classic', rules);
      const [slow, fast, middling] = [0.125, 0.5, 0.25].map((speed) => sendEnemy(run, ['1'], 0, 0, cells(speed)));
      const listAfter = (ticks: number) => {
        wait(run, ticks - run.world.tick);
        const enemies = nodesOf(run.world, run.world.spawner);
        expect(takeCensus(run.world).byComponent.Collider ?? 0).toBe(enemies.length);
        return enemies;
      };
      expect(listAfter(2 * board.rows)).toEqual([slow, fast, middling]);
      expect(listAfter(2 * board.rows + 1)).toEqual([slow, middling]);
      expect(listAfter(4 * board.rows + 1)).toEqual([slow]);
      expect(listAfter(8 * board.rows + 1)).toEqual([]);
    });
  });

  describe('waves', () => {
    const starts = range(40).map((seed) => wavesOf(seed, 6 * WAVE_TICKS));
    const long = wavesOf(1, topSpeedTicks + 1500 * WAVE_TICKS);
    const atTop = long.filter(([{ tick }]) => tick >= topSpeedTicks);
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
    const speedsOf = (waves: Arrival[][]) => waves.flat().map(({ fallSpeed }) => (fallSpeed * roundTicks) / CELL);

    it('come every few rounds without fail, from above the top, as one to three planes of any type', () => {
      expect(long.map(([{ tick }]) => tick)).toEqual(range(long.length).map((wave) => 1 + wave * WAVE_TICKS));
      expect(new Set(long.map((wave) => wave.length))).toEqual(new Set([1, 2, 3]));
      expect(new Set(long.flat().map(({ text }) => text))).toEqual(new Set(fleet.enemies.map(({ text }) => text)));
      expect(long.flat().filter(({ y, text }) => y + text.split('\n').length > 1)).toEqual([]);
    });

    it("start on a slice of the generator's check, so that every wave is judged on one grid", () => {
      expect(WAVE_TICKS % SLICE_TICKS).toBe(0);
    });

    it('open with single planes, the first of them aimed at the start', () => {
      for (const waves of starts) expect(waves.slice(0, singleWaves).flat()).toHaveLength(singleWaves);
      for (const seed of range(10)) {
        const run = start(CLASSIC, seed);
        wait(run, (board.rows / slowest + 3) * roundTicks);
        expect(run.world.outcome).toBe('lost');
      }
    });

    it('grow larger, to about the odds in the table', () => {
      const expected = (odds: readonly number[]) => mean(odds.map((odd, index) => odd * (index + 1))) / mean([...odds]);
      const sizeOf = (waves: Arrival[][]) => mean(waves.map((wave) => wave.length));
      expect(sizeOf(atTop)).toBeGreaterThan(expected(first.sizeOdds));
      expect(
        Math.abs(sizeOf(starts.flatMap((waves) => waves.slice(singleWaves))) - expected(first.sizeOdds)),
      ).toBeLessThan(0.25);
      expect(Math.abs(sizeOf(atTop) - expected(top.sizeOdds))).toBeLessThan(0.1);
    });

    it('fly at speeds of their own, whose range widens with time', () => {
      const rangeOf = (speeds: readonly number[]) => [Math.min(...speeds), Math.max(...speeds)];
      const near = (speeds: readonly number[]) => rangeOf(speeds).map((speed) => expect.closeTo(speed, 0));
      const topSpeeds = [...top.rowsPerRound, ...(TABLE.overtakers?.rowsPerRound ?? [])];
      expect(rangeOf(speedsOf(starts.map(([wave]) => wave)))).toEqual(near(first.rowsPerRound));
      expect(rangeOf(speedsOf(atTop))).toEqual(near(topSpeeds));
      expect(Math.max(...topSpeeds) / Math.min(...topSpeeds)).toBeGreaterThan(3);
      expect(atTop.some((wave) => new Set(speedsOf([wave])).size === 3)).toBe(true);
    });

    it('fly straight down at a steady speed', () => {
      const run = start(CLASSIC);
      wait(run, 1);
      const [enemy] = nodesOf(run.world, run.world.spawner);
      const { x, y } = placeOf(run, enemy);
      const speed = run.world.components.Velocity.y[enemy] / CELL;
      wait(run, 3 * roundTicks);
      expect(placeOf(run, enemy)).toEqual({ x, y: y + 3 * roundTicks * speed });
    });

    it('leave clear air between their planes', () => {
      const clearances = long.flatMap((wave) =>
        wave
          .toSorted((a, b) => a.x - b.x)
          .flatMap((plane, index, all) => (index ? plane.x - all[index - 1].x - all[index - 1].width : [])),
      );
      expect(Math.min(...clearances)).toBeGreaterThanOrEqual(TABLE.apartColumns);
    });

    it('make no column safer than another, the edges included', () => {
      const planes = long.slice(1).flat();
      const threats = range(LAST_COLUMN + 1).map(
        (column) => planes.filter(({ x, width }) => x < column + fleet.player.width && column < x + width).length,
      );
      // Chance alone moves a count by about 4%.
      expect(Math.min(...threats) / mean(threats)).toBeGreaterThan(0.85);
      expect(Math.max(...threats) / mean(threats)).toBeLessThan(1.15);
    });
  });

  describe('the check on a wave', () => {
    const bar = (left: number, width: number, speed: number) => {
      const art = { text: '1'.repeat(width), width, height: 1 };
      return { type: 0, art, x: cells(left), y: cells(-1), speed: cells(speed) };
    };
    const half = board.columns / 2;

    it('refuses one that closes the sky, alone or with what is already flying', () => {
      expect(new Airspace(clearSky('classic', rules).world).admit([bar(0, board.columns, 0.1)])).toBe(false);
      const run = clearSky('classic', rules);
      expect(new Airspace(run.world).admit([bar(0, half, 0.1)])).toBe(true);
      sendEnemy(run, ['1'.repeat(half)], half, board.rows / 2 - 2, cells(0.05));
      wait(run, 1);
      expect(new Airspace(run.world).admit([bar(0, half, 0.1)])).toBe(false);
    });

    it('refuses one that comes too fast to get round', () => {
      const admits = (speed: number) => new Airspace(clearSky('classic', rules).world).admit([bar(0, half, speed)]);
      expect([admits(0.1), admits(1)]).toEqual([true, false]);
    });
  });

  describe('the end', () => {
    it.each([0.1, 1, 7, board.rows + 10])('comes with the first collision, at %d rows a tick', (speed) => {
      const run = clearSky('classic', rules);
      sendEnemy(run, ['1'], placeOf(run).x + fleet.player.width / 2, -1, cells(speed));
      expect(wait(run, seconds(10)).map(({ type }) => type)).toEqual(['crashed', 'lost']);
    });

    it('does not come from a plane that passes wing tip to wing tip', () => {
      const run = clearSky('classic', rules);
      sendEnemy(run, ['111', '111'], rightOfPlayer(run), 0, cells(0.25));
      sendEnemy(run, ['111', '111'], placeOf(run).x - 3, 0, cells(0.25));
      expect(only('crashed', wait(run, seconds(5)))).toEqual([]);
    });

    it('leaves the distance flown as the score, shown with the record', () => {
      const run = clearSky('classic', rules);
      hold(run, LEFT, 10 * roundTicks);
      expect(run.result().score).toBe(10 * TABLE.metresPerRound);
      expect(boardText(run, 1234)[0]).toMatch(new RegExp(`Distance: ${run.world.score} m +Record: 1234 m`));
    });
  });
});

// One seed each, to catch a change that moves them far. `npm run curves` holds 500 to the targets.
describe('what version 2 changes', () => {
  const [before, after] = [1, 2].map((rules) => start({ game: 'sky-fight', mode: 'classic', rules }, 3).setup);

  it('fills the sky', () => {
    expect(planesInSky(before, 120, 180)).toBeLessThan(7);
    expect(planesInSky(after, 120, 180)).toBeGreaterThan(8.5);
  });

  it('keeps the pilot moving', () => {
    expect(movesPerMinute(before)).toBeLessThan(30);
    expect(movesPerMinute(after)).toBeGreaterThan(35);
  });
});

describe('what version 3 changes', () => {
  const [before, after] = [2, 3].map((rules) => start({ game: 'sky-fight', mode: 'classic', rules }, 3).setup);

  it('fills the sky from 20 s on', () => {
    expect(planesInSky(before, 20, 50)).toBeLessThan(5);
    expect(planesInSky(after, 20, 50)).toBeGreaterThan(7);
  });

  it('sends fast planes among the slow ones by then', () => {
    expect(mixedSpeeds(before, 20, 50)).toBe(0);
    expect(mixedSpeeds(after, 20, 50)).toBeGreaterThan(15);
  });
});

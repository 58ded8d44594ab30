import { entityExists } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { ACTION, IDLE, LEFT, RIGHT } from '../../../src/core/input';
import { CELL, perSecond, seconds } from '../../../src/core/units';
import { aceTable } from '../../../src/games/sky-fight/ace-tables';
import { sectorOf } from '../../../src/games/sky-fight/sectors';
import { boardText } from '../../../src/runs/board-text';
import { arrivals, hold, madeSince, moveTo, only, placeOf, range, start, stepOn, tap, wait } from '../../support/play';
import { chargedAce, clearSky, passBy, rightOfPlayer, sendEnemy } from '../../support/staged';

describe.each([
  [1, aceTable(1)],
  [2, aceTable(2)],
])('version %i', (rules, TABLE) => {
  const { ace: ACE } = TABLE;
  const { graze, dash, diver, weaver, wall, sectorTicks } = ACE;
  const NAME = { game: 'sky-fight', mode: 'ace', rules } as const;
  const DASH_COLUMNS = (dash.columnsPerSecond * dash.durationTicks) / seconds(1);

  /** Follows the first plane of an ink from its launch until it leaves, a tick at a time. */
  function trackOf(ink: string) {
    const run = start(NAME);
    const { Glyphs, Velocity } = run.world.components;
    let plane: number | undefined;
    while (plane === undefined) {
      const serial = run.world.entitiesMade;
      stepOn(run);
      plane = madeSince(run, serial).find((entity) => Glyphs.ink[entity] === ink);
    }
    const track = [];
    for (; entityExists(run.world, plane); stepOn(run)) {
      const { x, y } = placeOf(run, plane);
      const [midX, midY] = [x + Glyphs.width[plane] / 2, y + Glyphs.height[plane] / 2];
      const warns = run.world.events.some((at) => at.type === 'warning' && at.x === midX && Math.abs(at.y - midY) < 1);
      track.push({ x, inView: y + Glyphs.height[plane] > 0, speed: Velocity.y[plane], warns });
    }
    return track;
  }

  describe('the three types', () => {
    it('1 warns once, in view, and then dives straight down', () => {
      const track = trackOf('enemy-1');
      const warning = track.findIndex(({ warns }) => warns);
      const dive = track.findIndex(({ speed }) => speed !== track[0].speed);
      expect(track.filter(({ warns }) => warns)).toMatchObject([{ inView: true }]);
      expect(dive - warning).toBe(diver.diveTicks - diver.warnTicks);
      expect(track[dive].speed).toBe(perSecond(diver.diveRowsPerSecond));
      expect(new Set(track.map(({ x }) => x)).size).toBe(1);
    });

    it('2 weaves to both sides of its lane, without drifting', () => {
      const columns = trackOf('enemy-2').map(({ x }) => x);
      expect(Math.max(...columns) - Math.min(...columns)).toBeCloseTo(2 * weaver.swingColumns, 1);
      const half = weaver.periodTicks / 2;
      expect(new Set(columns.slice(half).map((x, tick) => x + columns[tick])).size).toBe(1);
    });

    it('3 comes straight, and slowest of all', () => {
      const track = trackOf('enemy-3');
      expect(new Set(track.map(({ x, speed }) => `${x} ${speed}`)).size).toBe(1);
      for (const when of ['first', 'top'] as const) {
        expect(wall.rowsPerSecond[when]).toBeLessThan(Math.min(diver.rowsPerSecond[when], weaver.rowsPerSecond[when]));
      }
    });
  });

  describe('sectors', () => {
    const SECTOR_COUNT = ACE.topSector + 6;
    const planes = arrivals(start(NAME), SECTOR_COUNT * sectorTicks).filter(({ ink }) => ink !== 'carrier');

    it('are announced in turn, and named on the top line, without end', () => {
      const run = start(NAME);
      const announced: number[] = [];
      while (run.world.tick < SECTOR_COUNT * sectorTicks - 1) {
        stepOn(run);
        for (const { amount } of run.world.events.filter(({ type }) => type === 'sector-started')) {
          announced.push(amount);
          expect(boardText(run)[0]).toContain(`Sector ${amount}: ${sectorOf(ACE, amount).name}`);
        }
      }
      expect(announced).toEqual(range(SECTOR_COUNT).map((index) => index + 1));
    });

    it('end with a breath in which nothing sets off', () => {
      expect(planes.filter(({ tick }) => tick % sectorTicks >= sectorTicks - ACE.breathTicks)).toEqual([]);
    });

    it('send planes in formations, and more of them than the first Classic does', () => {
      expect(planes.length / new Set(planes.map(({ tick }) => tick)).size).toBeGreaterThan(2);
      const classic = arrivals(start({ ...NAME, mode: 'classic', rules: 1 }), SECTOR_COUNT * sectorTicks);
      expect(planes.length).toBeGreaterThan(classic.length);
    });

    it('get faster up to the top one, and no further', () => {
      const walls = planes.filter(({ ink }) => ink === 'enemy-3');
      const speeds = walls.map(({ fallSpeed }) => fallSpeed);
      expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
      const atTop = walls.filter(({ tick }) => tick >= (ACE.topSector - 1) * sectorTicks);
      expect(new Set(atTop.map(({ fallSpeed }) => fallSpeed))).toEqual(new Set([perSecond(wall.rowsPerSecond.top)]));
    });
  });

  describe('a graze', () => {
    it('is a pass within reach, and counts once a plane', () => {
      const run = clearSky('ace', rules);
      expect(passBy(run, graze.reachColumns)).toEqual([]);
      expect(passBy(run, graze.reachColumns - 1 / CELL)).toMatchObject([{ type: 'grazed', amount: graze.points }]);
    });

    it('adds to the distance, and is worth more each time, up to a top', () => {
      const [run, idle] = [clearSky('ace', rules), clearSky('ace', rules)];
      const heard = range(graze.topMultiplier + 1).flatMap(() => passBy(run, 0));
      const worth = only('grazed', heard).map(({ amount }) => amount / graze.points);
      expect(worth).toEqual([...range(graze.topMultiplier).map((index) => index + 1), graze.topMultiplier]);
      wait(idle, run.world.tick);
      expect(idle.world.score).toBe(Math.floor((idle.world.tick * TABLE.metresPerRound) / TABLE.roundTicks));
      expect(run.world.score).toBe(worth.reduce((sum, times) => sum + times * graze.points, idle.world.score));
    });

    it('leaves a multiplier that fades unless another follows', () => {
      const run = clearSky('ace', rules);
      const [{ tick }] = passBy(run, 0);
      wait(run, tick + graze.fadeTicks - 1 - run.world.tick);
      expect(boardText(run)[0]).toContain(' x2 ');
      wait(run, 1);
      expect(boardText(run)[0]).toContain(' x1 ');
    });

    it('is not scored for the plane that ends the run', () => {
      const run = clearSky('ace', rules);
      sendEnemy(run, ['1'.repeat(20)], placeOf(run).x, placeOf(run).y, 1);
      expect(wait(run, 1).map(({ type }) => type)).toEqual(['crashed', 'lost']);
    });
  });

  describe('the dash', () => {
    it('does nothing until enough grazes have charged it', () => {
      const run = clearSky('ace', rules);
      const { x } = placeOf(run);
      for (const _ of range(dash.grazesToCharge)) {
        expect([tap(run, ACTION), placeOf(run).x]).toEqual([[], x]);
        expect(boardText(run)[0]).not.toContain('READY');
        passBy(run, 0);
      }
      expect(boardText(run)[0]).toContain('Dash READY');
    });

    it.each([
      ['left', LEFT, -1],
      ['right', RIGHT, 1],
    ])('goes %s when last steered that way, as far with the key held as without', (_, key, direction) => {
      for (const held of [IDLE, key]) {
        const run = chargedAce(rules);
        tap(run, key);
        const { x } = placeOf(run);
        hold(run, ACTION | held, 1);
        hold(run, held, dash.durationTicks - 1);
        expect(placeOf(run).x - x).toBeCloseTo(direction * DASH_COLUMNS, 1);
      }
    });

    it('spends its charge, of which only one is kept', () => {
      const run = chargedAce(rules);
      for (const _ of range(dash.grazesToCharge)) passBy(run, 0);
      expect(only('dashed', tap(run, ACTION, 50))).toHaveLength(1);
    });

    it('stops at the edge, and is no shield', () => {
      const cornered = chargedAce(rules);
      moveTo(cornered, { x: 2 });
      hold(cornered, ACTION | LEFT, dash.durationTicks);
      expect(placeOf(cornered).x).toBe(0);

      const blocked = chargedAce(rules);
      sendEnemy(blocked, ['1', '1', '1'], rightOfPlayer(blocked) + 2, placeOf(blocked).y, 1);
      hold(blocked, ACTION, dash.durationTicks);
      expect(blocked.world.outcome).toBe('lost');
    });
  });
});

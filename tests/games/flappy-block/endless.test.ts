import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalog, roomSetup, seedSetup, stylesOf } from '../../../harness/modes';
import { dailyModes } from '../../../src/app/daily/modes';
import { readRanking } from '../../../src/app/ranking/read-ranking';
import { seconds } from '../../../src/core/units';
import { gapRange } from '../../../src/games/flappy-block/courses/course';
import { courseOfSetup } from '../../../src/games/flappy-block/editor/new-course';
import { ENDLESS_1 } from '../../../src/games/flappy-block/endless/table';
import { endlessWall } from '../../../src/games/flappy-block/endless/walls';
import { seededCourse } from '../../../src/games/flappy-block/seeded-walls';
import { addressOf, freshSeedRoute, leadsToSeeds, parseRoute } from '../../../src/page/address';
import { fly } from '../../../src/pilot/pilot';
import { addDays, FIRST_DAY, featuredOn } from '../../../src/records/daily/calendar';
import { longerStreak } from '../../../src/records/daily/progress';
import { dayPlayed } from '../../../src/records/daily/recognise';
import { describeResult } from '../../../src/records/describe-result';
import { medalOf } from '../../../src/records/medals';
import { rankingOf } from '../../../src/records/ranking';
import { boardText } from '../../../src/runs/board-text';
import { decodeReplay, encodeReplay } from '../../../src/runs/codes/replay-code';
import { Run } from '../../../src/runs/run';
import { dailySeed } from '../../../src/runs/setup/daily';
import { seedLevel } from '../../../src/runs/setup/level';
import { arrivals, hold, only, range } from '../../support/play';
import { aRun } from '../../support/stored-runs';

const ESCAPE = { game: 'flappy-block', mode: 'escape' };
const MONEY = { game: 'falling-money', mode: 'classic' };
const SETUP = seedSetup(ESCAPE, 7);
const { table } = new Run(SETUP).world;

const wallsOf = (seed: number) => seededCourse(table, seed, (...where) => endlessWall(ENDLESS_1, ...where)).walls;
const machinesOf = (wall) => ['slide', 'fan', 'press'].filter((name) => wall[name]).join('+');
const runOf = (score: number, level = SETUP.level) => aRun({ ...ESCAPE, rules: 1, score, level });

describe('the endless level', () => {
  it('brings in one machine at a time from the fifth wall, and then only combines them', () => {
    const machines = wallsOf(7).map(machinesOf);
    expect(machines.slice(0, 16)).toEqual(['', 'slide', 'fan', 'press'].flatMap((name) => range(4).map(() => name)));
    expect(new Set(machines.slice(16))).toEqual(new Set(['slide+fan', 'slide+press', 'fan+press', 'slide+fan+press']));
  });

  it("keeps each gap on the board, and never less open than Classic's", () => {
    const isSound = ({ gap, height, press = 0, bone }) =>
      gap > gapRange(height).least &&
      gap < gapRange(height).most &&
      height - Math.abs(press) >= table.walls.gapRows &&
      (bone === null || (bone >= 6 && bone <= 26));
    const property = fc.property(fc.nat(), (seed) => wallsOf(seed).every(isSound));
    fc.assert(property, { numRuns: 10 });
  });

  it('slides a gap 3 rows at most over an upward fan, either way, and further elsewhere', () => {
    const walls = range(5).flatMap(wallsOf);
    const extremes = (some) => [Math.min, Math.max].map((pick) => pick(...some.map(({ slide = 0 }) => slide)));
    expect(extremes(walls.filter(({ fan }) => fan < 0))).toEqual([-3, 3]);
    expect(extremes(walls.filter(({ fan }) => fan > 0))).toEqual([-5, 5]);
  });

  it('moves an opening two rows less for each step of a fan against it', () => {
    const openingOf = ({ gap, press = 0 }) => gap + Math.trunc(press / 2);
    const moves = range(20)
      .map(wallsOf)
      .flatMap((walls) => walls.slice(1).map((wall, last) => ({ wall, from: openingOf(walls[last]) })))
      // From mid-board, since nearer an edge a tall gap has to move in to fit.
      .filter(({ from }) => from === 15 || from === 16);
    const furthestAgainst = (fan: number) =>
      Math.max(
        ...moves
          .filter(({ wall }) => wall.fan === fan)
          .map(({ wall, from }) => (from - openingOf(wall)) * Math.sign(fan)),
      );
    expect([-3, -2, 2, 3].map(furthestAgainst)).toEqual([1, 3, 3, 1]);
  });

  it('is decided by the seed alone', () => {
    const level = (seed: number, whim: number) => arrivals(new Run(seedSetup(ESCAPE, seed)), seconds(45), whim);
    expect(level(7, 1)).toEqual(level(7, 2));
    expect(level(7, 1)).not.toEqual(level(8, 1));
  });

  it('gives Magic time for every fourth bone and never for time, and whistles as each new machine comes', () => {
    const { inputs } = fly(SETUP, stylesOf(SETUP), { greedy: true, untilTick: seconds(60) }).recording();
    const run = new Run(SETUP);
    const heard = [...inputs].flatMap((input) => hold(run, input, 1));
    const bones = only('bone', heard).map(({ tick }) => tick);
    expect(only('charged', heard).map(({ tick }) => tick)).toEqual([bones[3], bones[7]]);
    expect(boardText(run)[0]).toMatch(
      new RegExp(`Score: ${run.world.score} +Bones: ${bones.length % 4}/4.*numbers: 3`),
    );
    expect(only('whistled', heard)).toHaveLength(6);
  });

  it('opens in the editor with its machines', () => {
    expect(courseOfSetup(SETUP).walls).toEqual(wallsOf(7).slice(0, 30));
  });
});

describe('a run of it', () => {
  it('is measured by walls and has medals of its own, while a room keeps its stars', async () => {
    const [run, room] = [runOf(30), runOf(9, roomSetup(1).level)];
    expect(describeResult(catalog.modeInfo(run), run)).toBe('30 walls');
    expect(medalOf(await catalog.loadMode(run), run)).toBe('silver');
    expect([catalog.modeInfo(room).measure, catalog.modeInfo(ESCAPE).measure]).toEqual(['stars', 'stars']);
    expect((await catalog.loadMode(room)).ruleset.medals).toEqual([10, 18, 25, 30]);
  });

  it('is sent in a format that tells older releases to update', async () => {
    const run = fly(SETUP, stylesOf(SETUP), { untilTick: seconds(12) });
    const code = encodeReplay({ ...run.recording(), speed: 100, practice: false });
    const { replay, result } = await decodeReplay(catalog, code);
    expect([code.slice(0, 5), replay.setup.info.measure, result]).toEqual(['FFR3-', 'score', run.result()]);
  });

  it('has a ranking beside those of the rooms, which still come first', async () => {
    const [endless, room] = [SETUP, roomSetup(3)].map((setup) => rankingOf(setup, 100));
    const shown = async (level, withRuns) => {
      const ranking = { ...endless, level };
      const store = { modes: catalog, rankings: async () => withRuns, page: async () => ({ runs: [] }), recent() {} };
      const view = await readRanking(
        store,
        { fromStorage: (read) => read },
        { opened: ranking, ranking, pageEnds: [] },
      );
      return [view.shown.level?.id, view.mode.info.measure, view.levelTitles];
    };
    expect(await shown(undefined, [])).toEqual([1, 'stars', ['Room 1']]);
    expect(await shown(undefined, [endless, room])).toEqual([3, 'stars', ['Endless', 'Room 3']]);
    expect(await shown(undefined, [endless])).toEqual([undefined, 'score', ['Endless']]);
    expect(await shown(null, [room])).toEqual([undefined, 'score', ['Endless', 'Room 3']]);
  });

  it('leads on to new seeds, which a room does not', () => {
    const page = new URL('https://arcade.test/');
    const address = addressOf(catalog, page, freshSeedRoute(SETUP));
    expect(address).toBe('/?game=flappy-block&mode=escape&seed=new');
    expect(parseRoute(catalog, new URL(address, page))).toMatchObject({ level: { kind: 'seed', text: 'new' } });
    expect([SETUP, roomSetup(1)].map(leadsToSeeds)).toEqual([true, false]);
  });
});

describe('its daily', () => {
  const leaderOn = (day: string) => catalog.titleOf(featuredOn(day, dailyModes(catalog)));

  it("takes Falling Money Classic's turn from February 2027, and no other day's", () => {
    const turns = ['Falling Money', 'Sky Fight', 'Flappy Block', 'Falling Money: Rush', 'Sky Fight: Ace'];
    for (const index of range(120)) {
      const day = addDays(FIRST_DAY, index);
      const isTaken = day >= '2027-02-01' && index % 5 === 0;
      expect([day, leaderOn(day)]).toEqual([day, isTaken ? 'Flappy Block: Escape, endless' : turns[index % 5]]);
    }
  });

  it('carries a streak on over the change, and so does the daily that it replaced', () => {
    const runs = [MONEY, ESCAPE, ESCAPE, MONEY].map((name, index) => {
      const day = addDays('2027-01-31', index);
      return aRun({ ...name, rules: 1, level: seedLevel(dailySeed(name, day)), date: Date.parse(`${day}T12:00Z`) });
    });
    expect(longerStreak(runs, Date.parse('2027-02-03T13:00Z')).length).toBe(4);
    expect(runs.map(dayPlayed)).toEqual(range(4).map((index) => addDays('2027-01-31', index)));
  });
});

import { describe, expect, it } from 'vitest';
import { ROOM_COUNT, roomSetup } from '../../../harness/modes';
import { seconds } from '../../../src/core/units';
import { HALL_COUNT } from '../../../src/games/flappy-block/look/hall';
import { FactoryScenery } from '../../../src/games/flappy-block/look/scenery';
import { SOUNDS } from '../../../src/games/flappy-block/look/sounds';
import { Run } from '../../../src/runs/run';
import { placeInkSet } from '../../../src/scenes/draw/ink-set';
import { ALL_GLYPHS } from '../../../src/scenes/text/atlas';
import { Painter } from '../../../src/scenes/text/painter';
import { watchRun } from '../../support/fake-painter';
import { placeOf, range, start, stepOn } from '../../support/play';
import { factoryOf, hover } from '../../support/staged';

const CLASSIC = { game: 'flappy-block', mode: 'classic' };
const scenery = new FactoryScenery();
const halls = await Promise.all(scenery.places.map((load) => load()));

/** Gives a function that draws a whole frame, with no scenery. */
const watch = async (run: Run, options = {}) => (await watchRun(run, options)).compose;

describe('the halls', () => {
  it('are one to a room, named as it is, and each in colours of its own', () => {
    expect([halls.length, HALL_COUNT]).toEqual([ROOM_COUNT, ROOM_COUNT]);
    for (const room of range(ROOM_COUNT)) {
      const { world } = new Run(roomSetup(room + 1));
      expect(halls[scenery.placeIndex(world)].name).toBe(world.table.course.name.toLowerCase().replace(/^the /, ''));
    }
    for (const theme of ['dark', 'light']) {
      expect(new Set(halls.map(({ colours }) => colours[theme].scenery)).size).toBe(ROOM_COUNT);
    }
  });

  it('change every 15 walls in Classic', () => {
    const { world } = start(CLASSIC);
    expect([0, 14, 15, 29, 30].map((score) => scenery.placeIndex({ ...world, score }))).toEqual([0, 0, 1, 1, 2]);
  });

  it.each(halls)('$name is a few pictures that are in view all through a room, on a phone too', async (hall) => {
    const drawn = [];
    const surface = { beginFrame: () => drawn.splice(0), draw: (...call) => drawn.push(call), endFrame() {} };
    const atlasOf = (_owner, { columns, rows }, cell) => ({ width: columns * cell.width, height: rows * cell.height });
    const painter = new Painter(surface, { atlasOf, prepare() {} });
    const run = new Run(roomSetup(halls.indexOf(hall) + 1));
    for (const columnsShown of [96, 60]) {
      for (const playSeconds of [0, 15, 30]) {
        const { inkSet, view } = await watchRun(run, { columnsShown });
        const { inks } = placeInkSet('dark', inkSet, hall);
        painter.frame({ width: 2, height: 4 }, 0, 0, () =>
          hall.behind({ ...view, painter, inks, playSeconds, clock: playSeconds }),
        );
        const [boardWidth, boardHeight] = [2 * columnsShown, 4 * 32];
        const covered = drawn
          .map(([{ width, height }, , x]) => Math.max(0, Math.min(boardWidth, x + width) - Math.max(0, x)) * height)
          .reduce((sum, area) => sum + area);
        expect(drawn.length).toBeLessThanOrEqual(20);
        expect(covered / (boardWidth * boardHeight)).toBeGreaterThan(0.2);
        expect(covered / (boardWidth * boardHeight)).toBeLessThan(1);
      }
    }
  });
});

describe('with no scenery', () => {
  it("a fan's direction, a gap's, and a jaw's reach and beat all show, in reduced motion too", async () => {
    const run = hover(factoryOf([{ fan: -2, slide: 3, press: 4, height: 20 }]));
    const drawn = await watch(run, { reducedMotion: true });
    const seen = new Set<string>();
    for (const _ of range(seconds(3))) {
      stepOn(run);
      for (const { text } of drawn()) seen.add(text);
    }
    expect(seen).toContain('  ▄█▄\n▄█▀ ▀█▄\n\n'.repeat(2));
    for (const text of ['↑↑↑↑', '↓↓↓↓', '::::\n'.repeat(4), '····', '▪▪··', '▪▪▪▪']) expect(seen).toContain(text);
  });

  it("the claw's line shows for the whole of its warning, and all of room 20 has its glyphs", async () => {
    const run = new Run(roomSetup(20));
    const { world } = run;
    const { lungeTicks, returnTicks } = world.table.claw;
    const drawn = await watch(run);
    for (const tick of range(seconds(25))) {
      stepOn(hover(run));
      if (tick % 10 !== 0) continue;
      const all = drawn();
      const isWarning = world.components.Claw.ticksLeft[world.queries.claws[0]] > lungeTicks + returnTicks;
      expect(all.some(({ text }) => /^[>:]{17}\n/.test(text))).toBe(isWarning);
      const lacking = all.filter(({ text, ink }) => [...text].some((g) => !` \n${ink.only ?? ALL_GLYPHS}`.includes(g)));
      expect(lacking).toEqual([]);
    }
  });

  it.each([
    ['BRONZE', 5],
    ['RECORD', 8],
  ])("the %s line reaches the box's nose as wall %i scores, under the walls", async (name, score) => {
    const run = start(CLASSIC);
    const drawn = await watch(run, { record: 7 });
    while (run.world.score < score) stepOn(hover(run));
    const all = drawn();
    const line = all.findIndex(({ text }) => text.replaceAll('\n', '').includes(name));
    expect(all[line].x / 10).toBeCloseTo(placeOf(run).x + 5, 0);
    expect(line).toBeLessThan(all.findIndex(({ text }) => text.includes('####')));
  });
});

it('the music gains voices as a run goes on, and every machine has a sound', () => {
  const { world } = start(CLASSIC);
  const voicesAt = (score: number) =>
    SOUNDS.music.voices.filter(({ joinsAt = 0 }) => joinsAt <= SOUNDS.intensity({ ...world, score })).length;
  expect([0, 6, 15, 30, 45].map(voicesAt)).toEqual([3, 4, 6, 8, 9]);
  expect(Object.keys(SOUNDS.cues)).toEqual(expect.arrayContaining(['slid', 'stamped', 'blown', 'claw-aimed']));
});

import { describe, expect, it } from 'vitest';
import { CELL, seconds } from '../../../src/core/units';
import { drawGoalLines, signFor } from '../../../src/games/sky-fight/look/goals';
import { PLACES, placeIndex } from '../../../src/games/sky-fight/look/route';
import { SOUNDS } from '../../../src/games/sky-fight/look/sounds';
import { drawLevel } from '../../../src/scenes/draw/draw-world';
import { placeInkSet } from '../../../src/scenes/draw/ink-set';
import { ALL_GLYPHS, SOLID_SPACE } from '../../../src/scenes/text/atlas';
import { watchRun } from '../../support/fake-painter';
import { moveTo, range, start, stepOn, wait } from '../../support/play';
import { clearSky } from '../../support/staged';

const LOADED = await Promise.all(PLACES.map((load) => load()));
/** The fake painter's cell, in pixels. */
const [COLUMN, ROW] = [10, 20];

async function watch(run, changes = {}) {
  const { look, view, inkSet, frame } = await watchRun(run, changes);
  return { look, view, inkSet, drawn: (draw) => frame(() => draw(view)) };
}

function placeAt(mode: string, rules: number, second: number): string {
  const { world } = start({ game: 'sky-fight', mode, rules });
  world.tick = seconds(second);
  return LOADED[placeIndex(world)].name;
}

describe('places', () => {
  it.each([1, 2])('Classic %i crosses sea, city, mountains and night, and stays there', (rules) => {
    const names = [0, 15, 35, 60, 120, 180, 900].map((second) => placeAt('classic', rules, second));
    expect(names.map((name) => name.slice(4))).toEqual(['sea', 'sea', 'city', 'city', 'mountains', 'night', 'night']);
  });

  it.each([1, 2])('Ace %i shows the place that its score line names', (rules) => {
    const run = start({ game: 'sky-fight', mode: 'ace', rules });
    for (const sector of range(14)) {
      run.world.tick = sector * run.world.table.ace.sectorTicks;
      const [, { text }] = run.setup.ruleset.captions(run.world, null);
      expect(text).toContain(`: ${LOADED[placeIndex(run.world)].name}  `);
    }
  });

  it.each(['dark', 'light'])('each has a board of its own in the %s theme', (theme) => {
    expect(new Set(LOADED.map(({ colours }) => colours[theme].board)).size).toBe(LOADED.length);
  });

  it.each(LOADED)("$name has no plane's letter, and stands still in reduced motion", async (place) => {
    const { inkSet, drawn } = await watch(start({ game: 'sky-fight', mode: 'ace' }));
    const { inks } = placeInkSet('dark', inkSet, place);
    const at = (playSeconds, reducedMotion) =>
      drawn((view) => place.behind({ ...view, inks, playSeconds, reducedMotion })).map(({ text, x, y }) => [
        text,
        x,
        y,
      ]);
    expect(at(5, false).filter(([text]) => /[123P]/.test(text))).toEqual([]);
    expect(at(6, false).join()).not.toBe(at(5, false).join());
    expect(at(6, true).join()).toBe(at(5, true).join());
  });
});

describe('goals', () => {
  it.each([1, 2])("in Classic %i a line meets the plane's nose as its score is reached", async (rules) => {
    const run = clearSky('classic', rules);
    const { drawn } = await watch(run, { goals: [{ name: 'record', score: 201 }] });
    expect(drawn(drawGoalLines)).toEqual([]);
    while (run.world.score < 201) wait(run, 1);
    const [line, label] = drawn(drawGoalLines);
    expect([line.y / ROW + 0.5, label.text]).toEqual([47, 'RECORD 200 m']);
  });

  it("Ace's sign names a new sector, counts down to a goal, and moves on to the next", async () => {
    const run = clearSky('ace', 2);
    const goals = [
      { name: 'bronze', score: 1000 },
      { name: 'silver', score: 3000 },
    ];
    const { view } = await watch(run, { goals });
    const signAt = (second, score) => {
      Object.assign(run.world, { tick: seconds(second), score });
      return signFor(view).join(' ');
    };
    expect([signAt(10, 885), signAt(26, 990), signAt(30, 1000)]).toEqual([
      'BRONZE in 120',
      'SECTOR 2 Hawk Ridge',
      'SILVER in 2000',
    ]);
  });
});

describe("what Ace's player needs, under the level so that it hides no hazard", () => {
  it.each([0, 71, 143])('the multiplier, its time and the dash stay by a plane at column %i', async (column) => {
    const run = clearSky('ace', 2);
    const { player, components } = run.world;
    const { Multiplier, Grazing, Dash, Gliding } = components;
    const { look, drawn } = await watch(run);
    moveTo(run, { x: column });
    [Multiplier.value[player], Dash.charge[player], Gliding.heading[player]] = [4, 2, column < 71 ? -1 : 1];
    const [fresh, fading] = [Grazing.fadeTicks[player], 1].map((ticksLeft) => {
      Grazing.ticksLeft[player] = ticksLeft;
      return drawn(look.underLevel).slice(1);
    });
    expect(fresh.map(({ text }) => text)).toEqual(['x4', '█'.repeat(14), '▪▪·']);
    expect(fading[1].text).toBe('█');
    for (const { x, y } of fresh) {
      expect(Math.abs(x / COLUMN - column)).toBeLessThan(12);
      expect(x >= 0 && x / COLUMN < 148 && y / ROW > 42).toBe(true);
    }
    expect(look.overLevel).toBeUndefined();
  });

  it('the reach is drawn over just the cells in which a plane is grazed', async () => {
    const run = clearSky('ace', 2);
    const { look, drawn } = await watch(run);
    moveTo(run, { x: 71 });
    const [{ text, x, y }] = drawn(look.underLevel);
    expect([x / COLUMN, y / ROW]).toEqual([71 - 3, 47 - 1]);
    expect(text.replaceAll(SOLID_SPACE, '#').split('\n')).toEqual([
      '   #######',
      '#############',
      '#############',
      '#############',
      '  #########',
    ]);
  });

  it("a carrier's warning waits for the last plane to pass it", async () => {
    const run = start({ game: 'sky-fight', mode: 'ace', rules: 2 });
    const { world } = run;
    const { look, drawn } = await watch(run);
    while (world.queries.hullSections.length === 0) stepOn(run);
    const planes = [...world.queries.hazards].filter((each) => ![...world.queries.hullSections].includes(each));
    const warnsWithPlanesAt = (row) => {
      for (const plane of planes) world.components.Position.y[plane] = row * CELL;
      return drawn(look.underLevel).some(({ text }) => text.includes('CARRIER'));
    };
    expect([-5, 6, 20].map(warnsWithPlanesAt)).toEqual([false, false, true]);
  });

  it("a carrier's warning points at its lanes until the bow shows, and every glyph of it has an ink", async () => {
    const run = start({ game: 'sky-fight', mode: 'ace', rules: 2 });
    const { world } = run;
    const { look, drawn } = await watch(run);
    const arrows = () => drawn(look.underLevel).filter(({ text }) => text === '↑↑↑');
    while (world.queries.hullSections.length === 0) stepOn(run);
    const announced = world.tick;
    while (arrows().length === 0) stepOn(run);
    expect(world.tick - announced).toBeLessThan(seconds(2.5));
    expect(arrows().map(({ x }) => x / COLUMN + 3)).toEqual([32, 75, 118]);
    expect(SOUNDS.intensity(world)).toBe(1);

    const { Position } = world.components;
    while (![...world.queries.hullSections].some((section) => Position.y[section] > 5 * CELL)) stepOn(run);
    expect(arrows()).toEqual([]);
    const hull = drawn(drawLevel).filter(({ text }) => text.includes('#'));
    expect(hull.length).toBeGreaterThan(3);
    for (const { ink } of hull) expect(ink.only ?? ALL_GLYPHS).toBe(ALL_GLYPHS);
  });
});

it('the music gains voices all the way to top speed', () => {
  const { world } = start({ game: 'sky-fight', mode: 'classic' });
  const voices = [0, 15, 35, 60, 90, 120].map((second) => {
    world.tick = seconds(second);
    return SOUNDS.music.voices.filter(({ joinsAt = 0 }) => joinsAt <= SOUNDS.intensity(world)).length;
  });
  expect(voices).toEqual([3, 4, 5, 6, 7, 8]);
});

import { describe, expect, it } from 'vitest';
import { CELL, seconds } from '../../../src/core/units';
import { drawGoalLines, drawGoalMarker } from '../../../src/games/sky-fight/look/goals';
import { PLACES, placeIndex } from '../../../src/games/sky-fight/look/route';
import { SOUNDS } from '../../../src/games/sky-fight/look/sounds';
import { drawLevel } from '../../../src/scenes/draw/draw-world';
import { placeInkSet } from '../../../src/scenes/draw/ink-set';
import { ALL_GLYPHS } from '../../../src/scenes/text/atlas';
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

  it("Ace's marker comes down as the score rises, counts the last points, and moves on to the next goal", async () => {
    const run = clearSky('ace', 2);
    const goals = [
      { name: 'bronze', score: 1000 },
      { name: 'silver', score: 3000 },
    ];
    const { drawn } = await watch(run, { goals });
    const [far, near, past] = [100, 880, 1000].map((score) => {
      run.world.score = score;
      return drawn(drawGoalMarker);
    });
    expect(near[0].y).toBeGreaterThan(far[0].y);
    expect([far, near, past].map((texts) => texts.at(-1).text)).toEqual(['BRONZE ─', '120 to BRONZE', 'SILVER ─']);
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
      return drawn(look.underLevel);
    });
    expect(fresh.map(({ text }) => text)).toEqual(['x4', '█'.repeat(14), '▪▪·']);
    expect(fading[1].text).toBe('█');
    for (const { x, y } of fresh) {
      expect(Math.abs(x / COLUMN - column)).toBeLessThan(9);
      expect(x >= 0 && x / COLUMN < 148 && y / ROW > 42).toBe(true);
    }
    expect(look.overLevel).toBeUndefined();
  });

  it("a carrier's warning points at its lanes until the bow shows, and every glyph of it has an ink", async () => {
    const run = start({ game: 'sky-fight', mode: 'ace', rules: 2 });
    const { world } = run;
    const { look, drawn } = await watch(run);
    const arrows = () => drawn(look.underLevel).filter(({ text }) => text === '↑↑↑');
    while (world.queries.hullSections.length === 0) stepOn(run);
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

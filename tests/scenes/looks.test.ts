import { describe, expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { MAGIC } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { placeInkSet } from '../../src/scenes/draw/ink-set';
import { ALL_GLYPHS } from '../../src/scenes/text/atlas';
import { channels } from '../../src/theme/colour';
import { watchRun } from '../support/fake-painter';
import { EVERY_MODE, range, start, stepOn, wander } from '../support/play';

const THEMES = ['dark', 'light', 'contrast'];
const EDGES = { left: -40, top: -4, right: 190, bottom: 54 };

function luminance(colour) {
  const [red, green, blue] = channels(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG 2 defines it. */
function contrast(one, other) {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const stylesOf = (ink) => [ink, ...Object.values(ink.except ?? {})];

/** The glyphs that were drawn in an ink that doesn't have them, and so would be left blank. */
function missingGlyphs(drawn) {
  const missing = drawn.flatMap(({ text, ink }) =>
    [...text.replace(/[ \n]/g, '')].filter((glyph) => !(ink.only ?? ALL_GLYPHS).includes(glyph)),
  );
  return [...new Set(missing)];
}

const PLACES = [];
for (const { id: game, modes, loadScenery } of catalog.games) {
  for (const load of (await loadScenery()).places) {
    const place = await load();
    for (const theme of THEMES) PLACES.push({ game, mode: modes[0].id, theme, place, name: place.name });
  }
}

describe.each(PLACES)('$game, $name, $theme theme', async ({ game, mode, theme, place }) => {
  const { inkSet, frame, view: atStart } = await watchRun(start({ game, mode }), { theme });
  const view = { ...atStart, clock: 7, playSeconds: 7 };
  const { palette, inks } = placeInkSet(theme, inkSet, place);
  const behind = frame(() => place.behind?.({ ...view, inks }));

  test('words read at 4.5:1, on the board and around it', () => {
    for (const role of ['text', 'muted', 'accent', 'reward', 'danger', 'special']) {
      for (const ground of [palette.board, palette.page])
        expect(contrast(palette[role], ground), role).toBeGreaterThanOrEqual(4.5);
    }
  });

  test('all that is in play stands out at 3:1', () => {
    const { barrier: _, ...inPlay } = inkSet.inks.named;
    for (const [name, ink] of Object.entries(inPlay)) {
      for (const { colour, fill = palette.board } of stylesOf(ink)) {
        expect(Math.max(contrast(colour, palette.board), contrast(fill, palette.board)), name).toBeGreaterThanOrEqual(
          3,
        );
        expect(contrast(colour, fill), name).toBeGreaterThanOrEqual(3);
      }
    }
  });

  test('scenery on the board stays below that, so it is never taken for a hazard', () => {
    // `edge` is for thin details such as steam, which fade as they go.
    const used = new Set([inks.far, inks.near, ...behind.map(({ ink }) => ink).filter((ink) => ink !== inks.edge)]);
    for (const { colour, fill = palette.board } of [...used].flatMap(stylesOf)) {
      expect(contrast(colour, palette.board)).toBeLessThan(3);
      expect(contrast(fill, palette.board)).toBeLessThan(1.25);
    }
  });

  if (theme !== 'dark') return;
  test('it uses only glyphs that can be drawn', () => {
    expect(missingGlyphs([...behind, ...frame(() => place.around?.({ ...view, inks }, EDGES))])).toEqual([]);
  });
});

test.each(EVERY_MODE)('%s: all that a run shows has an ink with its glyphs', async (_, name) => {
  const run = start(name, 5);
  const { compose } = await watchRun(run, { record: 50, withScenery: true });
  const [drawn, events] = [[], []];
  for (const tick of range(seconds(30))) {
    stepOn(run, wander(run.world, 3));
    events.push(...run.world.events);
    if (tick % 60 === 0) drawn.push(...compose({ events: events.splice(0), elapsedSeconds: 0.1 }));
  }
  expect(drawn.length).toBeGreaterThan(200);
  expect(missingGlyphs(drawn)).toEqual([]);
});

describe('what a player needs is drawn with no scenery loaded', () => {
  async function watch(name, changes) {
    const run = start({ ...name, rules: 1 });
    const { view, compose } = await watchRun(run, changes);
    return { run, view, drawn: compose };
  }

  test("Ace's dive warning, for as long as it lasts, and its dash arrow", async () => {
    const { run, drawn } = await watch({ game: 'sky-fight', mode: 'ace' });
    const { world } = run;
    const shows = (text) => drawn().some((each) => each.text === text);
    while (!world.events.some(({ type }) => type === 'warning')) {
      expect(shows('!')).toBe(false);
      stepOn(run);
    }
    expect(shows('!')).toBe(true);
    const { Dash, Gliding } = world.components;
    Dash.charge[world.player] = Dash.cost[world.player];
    Gliding.heading[world.player] = -1;
    expect([shows('<<'), shows('>>')]).toEqual([true, false]);
  });

  test('the outline of walls that Magic time will give back, and the reversed box', async () => {
    const { run, view, drawn } = await watch({ game: 'flappy-block', mode: 'classic' });
    const { world } = run;
    const hasOutline = () => drawn().some(({ text }) => text.includes('::::'));
    stepOn(run, MAGIC);
    expect(hasOutline()).toBe(false);
    while (world.components.Magic.ticksLeft[world.player] > 1) stepOn(run);
    expect(hasOutline()).toBe(true);
    const yellow = view.playerInk(world).fill;
    world.components.Gravity.direction[world.player] = -1;
    expect([yellow, view.playerInk(world).fill]).toEqual(['#ffd633', '#ff4d88']);
  });

  test('a cropped board marks the gap of the nearest hidden wall at its edge, and a whole one marks none', async () => {
    const cropped = await watch({ game: 'flappy-block', mode: 'classic' }, { columnsShown: 60 });
    const marksOf = ({ drawn }) => drawn().filter(({ text }) => text.includes('>'));
    const [mark] = marksOf(cropped);
    const { Glyphs } = cropped.run.world.components;
    const rowsWith = (text, isWanted) => text.split('\n').flatMap((line, row) => (isWanted(line) ? row : []));
    const wall = cropped.run.world.components.RowQueue.head[cropped.run.world.spawner];
    expect(mark.x).toBe(58 * 10);
    expect(rowsWith(mark.text, (line) => line.includes('>'))).toEqual(
      rowsWith(Glyphs.text[wall], (line) => !line.trim()),
    );
    expect(marksOf(await watch({ game: 'flappy-block', mode: 'classic' }))).toEqual([]);
  });
});

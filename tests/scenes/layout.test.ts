import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { scoreLineBottom, stackCaptions } from '../../src/scenes/draw/draw-captions';
import { fitBoard } from '../../src/scenes/draw/layout';
import { placementOf } from '../../src/scenes/stage/placement';
import { start } from '../support/play';

const GAMES = await Promise.all(
  catalog.games.map(async ({ id, modes, loadLook }) => ({
    id,
    board: start({ game: id, mode: modes[0].id }).world.config.board,
    upright: (await loadLook()).upright,
  })),
);

function fit({ board, upright }, across, down, pixelRatio, foot = 0) {
  const size = { width: Math.round(across * pixelRatio), height: Math.round(down * pixelRatio), pixelRatio };
  return { size, layout: fitBoard(board, size, foot, upright) };
}

const between = (min, max) => fc.integer({ min, max });
const ratios = (most) => between(100, most * 100).map((percent) => percent / 100);

test('from 1366x650 up, at pixel ratios 1 to 2, a board is whole and fills 85% of the limiting side', () => {
  fc.assert(
    fc.property(fc.constantFrom(...GAMES), between(1366, 3840), between(650, 2160), ratios(2), (game, ...window) => {
      const { size, layout } = fit(game, ...window);
      const filled = Math.max(layout.width / size.width, layout.height / size.height);
      expect(filled).toBeGreaterThanOrEqual(0.85);
      if (size.width >= size.height) expect(layout.columnsShown).toBe(game.board.columns);
    }),
    { numRuns: 1000, examples: [[GAMES[1], 1366, 699, 1]] },
  );
});

test('in any window, the board lies on whole pixels, inside it and clear of the foot', () => {
  const windows = [between(240, 2000), between(240, 2000), ratios(4), between(0, 120)];
  fc.assert(
    fc.property(fc.constantFrom(...GAMES), ...windows, (game, across, down, ratio, foot) => {
      const { size, layout } = fit(game, across, down, ratio, foot);
      const { x, y, width, height, cell, columnsShown } = layout;
      expect([x, y, cell.width, cell.height].every(Number.isInteger)).toBe(true);
      expect(Math.min(x, y, size.width - x - width, size.height - foot - y - height)).toBeGreaterThanOrEqual(0);
      expect(columnsShown).toBeGreaterThanOrEqual(game.upright?.leastColumns ?? game.board.columns);
      expect(cell.height === 2 * cell.width || game.upright === 'taller-cells').toBe(true);
    }),
    { numRuns: 2000 },
  );
});

describe.each([1, 2, 2.625, 3])('on a phone of 390x844 at pixel ratio %s', (ratio) => {
  test.each(GAMES)('$id has 45% of the height, and room below for a thumb', (game) => {
    const { top, height, isUpright } = placementOf(fit(game, 390, 844, ratio).layout, ratio);
    expect(isUpright).toBe(true);
    expect(height / 844).toBeGreaterThanOrEqual(0.45);
    expect(844 - top - height).toBeGreaterThan(280);
  });

  test('Sky Fight keeps all its columns, and Flappy Block shows about 60', () => {
    const shown = (id) =>
      fit(
        GAMES.find((game) => game.id === id),
        390,
        844,
        ratio,
      ).layout.columnsShown;
    expect(shown('sky-fight')).toBe(150);
    expect(shown('flappy-block')).toBeGreaterThanOrEqual(60);
    expect(shown('flappy-block')).toBeLessThanOrEqual(65);
  });
});

test('a corner button is sent below the score line wherever it would cover it', () => {
  fc.assert(
    fc.property(fc.constantFrom(...GAMES), between(320, 2000), between(320, 1200), (game, across, down) => {
      const { layout } = fit(game, across, down, 1);
      const buttonTop = placementOf(layout, 1).belowScoreLine;
      const isClear = layout.x >= 100 || layout.y >= buttonTop + 56 || buttonTop >= scoreLineBottom(layout, 1);
      expect(isClear).toBe(true);
    }),
    { numRuns: 500, examples: [[GAMES[1], 1200, 800]] },
  );
});

test('captions on a narrow line never touch, and share the lowest row when they fit', () => {
  const captionsOf = (lengths) =>
    ['left', 'centre', 'right'].map((align, index) => ({ align, row: 0, text: 'x'.repeat(lengths[index]) }));
  expect(stackCaptions(captionsOf([12, 8, 16]), 48).map(({ row }) => row)).toEqual([0, 0, 0]);
  fc.assert(
    fc.property(fc.tuple(between(1, 44), between(1, 44), between(1, 44)), (lengths) => {
      const cells = stackCaptions(captionsOf(lengths), 48).flatMap(({ text, column, row }) =>
        [...`${text} `].map((_, index) => `${row} ${column + index}`),
      );
      expect(new Set(cells).size).toBe(cells.length);
    }),
  );
});

import { expect, it } from 'vitest';
import { createEntity, sprite, touchable } from '../../src/components/world/entities';
import { artOf } from '../../src/core/art';
import { cells, seconds } from '../../src/core/units';
import { boardText } from '../../src/runs/board-text';
import type { Run } from '../../src/runs/run';
import type { Caption } from '../../src/runs/setup/ruleset';
import { EVERY_MODE, picture, start, wanderOn } from '../support/play';
import { bareWorld } from '../support/sandbox';

function smallBoard(captions: Caption[] = []) {
  const world = bareWorld({ board: { columns: 9, rows: 3 } });
  createEntity(world, { Player: {}, ...sprite('player', artOf(['P']), cells(4), cells(1)) });
  return {
    world,
    add: (rows: string[], x: number, y: number) =>
      createEntity(world, touchable(world, 'thing', artOf(rows), cells(x), cells(y))),
    text: () => boardText({ world, setup: { ruleset: { captions: () => captions } } } as unknown as Run),
  };
}

it('puts each thing at its nearest cell, cut off at the edges', () => {
  const { add, text } = smallBoard();
  add(['ab', 'cd'], -1.4, -0.6);
  add(['ef', 'gh'], 7.6, 1.6);
  expect(text()).toEqual(picture`
    :d        :
    :    P    :
    :        e:`);
});

it('draws newer over older and the player over all, and nothing for blanks or hidden things', () => {
  const { world, add, text } = smallBoard();
  add(['aaaaaaa'], 1, 1);
  add(['b b b'], 2, 1);
  world.components.Glyphs.hidden[add(['ccccccccc'], 0, 1)] = 1;
  expect(text()[1]).toBe(' abaPaba ');
});

it('aligns captions one column in from the sides', () => {
  const { text } = smallBoard([
    { text: 'L', row: 0, align: 'left' },
    { text: 'R', row: 0, align: 'right' },
    { text: 'mid', row: 2, align: 'centre' },
  ]);
  expect(text()).toEqual(picture`
    : L     R :
    :    P    :
    :   mid   :`);
});

it.each(EVERY_MODE)('%s fills its board exactly, and no caption covers another', (_, name) => {
  const run = start(name);
  const { columns, rows } = run.world.config.board;
  for (let look = 0; look < 10; look++) {
    const board = boardText(run, 99_999);
    expect(board.map((line) => line.length)).toEqual(new Array(rows).fill(columns));
    for (const { text, row } of run.setup.ruleset.captions(run.world, 99_999)) expect(board[row]).toContain(text);
    wanderOn(run, 1, seconds(2));
  }
});

it.each(EVERY_MODE)('%s names no record until storage has answered', (_, name) => {
  expect(boardText(start(name), null).join('\n')).not.toContain('Record');
});

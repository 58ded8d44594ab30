import { grid, lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';

const WIDTH = 41;

/** Diamonds within diamonds. */
const CLOTH = grid(WIDTH, 13, (column, row) => {
  const fromMiddle = Math.abs((column % 20) - 10) / 2 + Math.abs(row - 6);
  return '**xx··oo::xx'[Math.floor(fromMiddle)];
});

const BEAM = `(O)${'='.repeat(WIDTH)}(O)`;
const WARP = lines(9, (row) => (row === 4 ? '┼─' : '│ ').repeat(WIDTH / 2 + 1).slice(0, WIDTH));
const FRINGE = '/│\\ '.repeat(WIDTH / 4 + 1).slice(0, WIDTH);

const SPOOL = `
    │
┌───┴───┐
└┬─────┬┘
 │/////│
 │/////│
 │/////│
┌┴─────┴┐
└───────┘`;

export const HALL: Hall = {
  name: 'loom',
  hue: 296,
  lightHue: 25,
  masonry: '─│─┼\n─┼─│',
  notice: ['OVER,', 'UNDER,', 'OVER'],
  props: [
    { art: "-.__.-''", row: 1, ink: 'glow', depth: 0.2 },
    { art: WARP, at: [[46, 4]], ink: 'line' },
    { art: `${CLOTH}\n${FRINGE}`, at: [[46, 14]], lit: /[*o]/ },
    {
      art: BEAM,
      at: [
        [43, 3],
        [43, 13],
      ],
      lit: /O/,
    },
    { art: '<(///)>', at: [[63, 11]], ink: 'lit', move: (clock) => [18 * Math.sin(clock * 1.2), 0] },
    {
      art: SPOOL,
      at: [
        [8, 23],
        [20, 23],
        [32, 23],
        [14, 15],
        [26, 15],
        [96, 23],
        [108, 23],
        [102, 15],
      ],
      lit: /\//,
    },
  ],
};

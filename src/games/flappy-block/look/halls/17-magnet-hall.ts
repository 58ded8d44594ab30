import { grid } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';
import { ROUND_SCALE } from '../shapes';

/** A horseshoe with its poles down. */
const MAGNET = grid(65, 31, (column, row) => {
  const [x, y] = [Math.abs(column - 32) / 2, 16 - row];
  const out = y > 0 ? Math.hypot(x, y) : x;
  if (out < 8 || out > 16.2) return ' ';
  if (row < 25) return '%';
  return column < 32 ? 'N' : 'S';
});

/** Lines of force, which spread from pole to pole. */
const FIELD = [0, 1, 2].map((frame) =>
  grid(45, 8, (column, row) =>
    Math.round(Math.hypot((column - 22) / 2.6, row) * 1.2) % 3 === frame && Math.hypot((column - 22) / 2.6, row) < 8
      ? '·'
      : ' ',
  ),
);

const DYNAMO = `
    +         -
  ┌─┴─────────┴─┐
┌─┤ ((((((((((( ├─┐
└─┤ ((((((((((( ├─┘
  └─┬─────────┬─┘`;

const SPANNER = ' _        _\n(_>======<_)';
const BOLT = '[]////>';

const lift = (clock: number, copy: number): [number, number] => [0, 1.5 * Math.sin(clock * 1.1 + copy * 2)];

export const HALL: Hall = {
  name: 'magnet hall',
  hue: 262,
  lightHue: 52,
  masonry: '+   -   \n        \n-   +   \n        ',
  notice: ['NO METAL', 'COLLARS'],
  props: [
    { art: "'-.,_____,.-'\\", row: 1, ink: 'faint' },
    { art: '8\n8\n8', at: [[65.5, 1]], ink: 'line' },
    { art: FIELD, at: [[43.5, 20]], ink: 'glow', framesPerSecond: 2.5 },
    { art: MAGNET, at: [[50, 4]], scale: ROUND_SCALE, lit: /[NS]/ },
    {
      art: DYNAMO,
      at: [
        [16, 26],
        [98, 26],
      ],
      lit: /[(+-]/,
    },
    {
      art: SPANNER,
      at: [
        [50, 27],
        [22, 7],
        [96, 8],
      ],
      ink: 'line',
      move: lift,
    },
    {
      art: BOLT,
      at: [
        [74, 26],
        [6, 10],
        [38, 12],
        [86, 14],
      ],
      ink: 'line',
      move: lift,
    },
  ],
};

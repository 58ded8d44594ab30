import { grid } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';
import { disc, ROUND_SCALE } from '../shapes';

const STEPS = 7;
const TREAD = 5;

/** Two rows a step, up to a landing and down again. `glyphAt` is told how far below its tread a cell lies. */
function staircase(glyphAt: (depth: number, along: number) => string): string {
  const width = 2 * STEPS * TREAD;
  return grid(width, 2 * STEPS + 3, (column, row) => {
    const fromFoot = Math.min(column, width - 1 - column);
    const treadRow = 2 * (STEPS - Math.floor(fromFoot / TREAD)) + 1;
    return glyphAt(row - treadRow, fromFoot % TREAD);
  });
}

const STAIRS = staircase((depth, along) => {
  if (depth < 0) return along === 2 ? ('o││'[depth + 3] ?? ' ') : ' ';
  return depth === 0 ? '=' : '_│___'[(along + 2 * depth) % TREAD];
});

const WINDOW = String.raw`
     _.-"""-._
   .' *  │    '.
  /      │      \
 │   *   │       │
 │       │       │
 ├───────┼───────┤
 │ *     │    *  │
 │    *  │       │
 │       │  *    │
┌┴───────┴───────┴┐
└─────────────────┘`;

const MOON = disc(3, () => '@');
const WALL_LAMP = ' \\│/\n─(o)─\n  ┴';

export const HALL: Hall = {
  name: 'stairs',
  hue: 222,
  lightHue: 48,
  saturation: 0.7,
  masonry: '    ┌───┘   \n┌───┘       \n┘       ┌───',
  notice: ['MIND', 'THE STEP'],
  props: [
    {
      art: WINDOW,
      at: [
        [53, 2],
        [6, 8],
        [98, 8],
      ],
      lit: /\*/,
    },
    { art: MOON, at: [[62.5, 3.6]], scale: ROUND_SCALE, ink: 'glow' },
    { art: STAIRS, at: [[27, 14]], ink: 'line', lit: /[o=]/ },
    {
      art: WALL_LAMP,
      at: [
        [38, 10],
        [81, 10],
      ],
      ink: 'glow',
    },
  ],
};

import { lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';

const HOLES = ['    ', '[v] ', '    ', ' // ', '[v] ', '    ', '/// '];
const HOLE_COLUMNS = 5;
const HOLE_ROWS = 8;

const PIGEONHOLES = lines(2 * HOLE_ROWS + 1, (row) => {
  const holes = Array.from({ length: HOLE_COLUMNS }, (_, hole) => HOLES[(hole * 3 + row * row) % HOLES.length]);
  if (row % 2 === 1) return `│${holes.join('│')}│`;
  const [left, middle, right] = row === 0 ? '┌┬┐' : row === 2 * HOLE_ROWS ? '└┴┘' : '├┼┤';
  return left + holes.map(() => '────').join(middle) + right;
});

const ENVELOPE = `
┌──────────────────────────────────────┐
│/ / / / / / / / / / / / / / / / / / / │
│                       .--. ┌───────┐ │
│  BY AIR MAIL     ~~~~( 25 )│ U*.*U │ │
│                  ~~~~ '--' │  (w)  │ │
│                            └───────┘ │
│         Bailey                       │
│         The Basket by the Fire       │
│         Home                         │
│         ──────────────────────       │
│ / / / / / / / / / / / / / / / / / / /│
└──────────────────────────────────────┘`;

const LETTER = `
┌─────┐
│'-v-'│
└─────┘`;

const SACK = String.raw`
   \\│//
    )=(
  .'   '.
 /  MAIL \
(_________)`;

export const HALL: Hall = {
  name: 'letter slots',
  hue: 352,
  lightHue: 215,
  masonry: '┼────\n│ ── ',
  notice: ['DO NOT', 'BEND'],
  props: [
    {
      art: PIGEONHOLES,
      at: [
        [10, 14],
        [90, 14],
      ],
      lit: /[[v\]]/,
    },
    { art: ENVELOPE, at: [[44, 5]], lit: /[/*Uw.()]/ },
    {
      art: SACK,
      at: [
        [44, 26],
        [57, 26],
        [74, 26],
      ],
    },
    {
      art: LETTER,
      at: [
        [6, 4],
        [30, 8],
        [62, 20],
        [104, 3],
        [132, 9],
      ],
      ink: 'lit',
      depth: 0.2,
      move: (clock, copy) => [0, Math.sin(clock * 1.5 + copy)],
    },
  ],
};

import { grid } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';
import { disc, ROUND_SCALE } from '../shapes';

const DOORWAY = String.raw`
              ┌─────────┐
              │ E X I T │
┌─────────────┴─────────┴─────────────┐
│ ┌─────────────────────────────────┐ │\
│ │                                 │ │ \
│ │                                 │ │  \
│ │    .--.                         │ │   \
│ │ .-(    ).                       │ │ │\ │
│ │(_________)                      │ │ │ ││
│ │                                 │ │ │ ││
│ │              v                  │ │  \││
│ │           v      v              │ │    │
│ │    &&&&&                        │ │    │
│ │  &&&&&&&&&                      │ │  o │
│ │  &&&&&&&&&               /\     │ │    │
│ │    &&Y&&          __..--/  \-.._│ │ │\ │
│ │ __...Y.._   _.--''      │[]│    │ │ │ ││
│ │'     Y   ''-.._       .' .'     │ │ │ ││
│ │ ""  *   ""     ''-. .' .'  " *  │ │  \││
│ │   "   ""   *  "   .'  /  *   "" │ │    │
│ │ *  ""   "    ""  /   (  "  "    │ │   /
│ │""""""""""""""""""     """"""""""│ │  /
└─┴─────────────────────────────────┴─┴─'`;

const SUN = disc(7, (out, round) => {
  if (out < 0.55) return '@';
  return out > 0.68 && (round * 12 + 0.2) % 1 < 0.4 ? '*' : ' ';
});

/** Daylight, thinning as it falls across the room. */
const BEAMS = grid(44, 18, (column, row) => {
  const along = column + 2 * row;
  const isLit = along >= 43 && along % 12 < 6;
  return isLit && (column > 26 || (column + row) % (column > 12 ? 2 : 3) === 0) ? (column > 26 ? '/' : '·') : ' ';
});

export const HALL: Hall = {
  name: 'open door',
  hue: 150,
  lightHue: 48,
  masonry: '____|___\n_|______',
  notice: ['WAY', 'OUT', '----->'],
  props: [
    { art: BEAMS, at: [[14, 13]], ink: 'glow' },
    { art: DOORWAY, at: [[58, 8]], lit: /[*EXIT[\]]/ },
    { art: SUN, at: [[78, 12.2]], scale: ROUND_SCALE, ink: 'glow' },
    {
      art: '┌──────────┐\n│ OUT ---> │\n└──────────┘',
      at: [
        [12, 5],
        [36, 8],
      ],
      ink: 'lit',
    },
  ],
};

import type { Hall } from '../hall';
import { ROUND_SCALE, wheel } from '../shapes';

const TURBINE = wheel(19, 5, (out, round) => {
  if (out > 0.92) return '@';
  if (out < 0.17) return 'O';
  return out < 0.86 && (round + out * 0.7) % 1 < 0.45 ? '%' : ' ';
});

const STAND = String.raw`
     / /       \ \
    / /─────────\ \
   / /           \ \
┌─┴─┴─────────────┴─┴─┐
└─────────────────────┘`;

const WINDSOCK = [
  `
       __..--┬┐
 ::==::==::==││
   ''--..__==┴┤
              │
              │
              │
              │
             ─┴─`,
  `
  _.. __..---┬┐
 '==::==::==:││
      ''--.._┴┤
              │
              │
              │
              │
             ─┴─`,
];

const PAPER_PLANE = String.raw`
\''--..__
 \_______>
 /_.--''`;

const GUST = "      .-.\n─────'  )\n── ─────── ──";

export const HALL: Hall = {
  name: 'wind tunnel',
  hue: 200,
  lightHue: 28,
  masonry: '~-.__.-~    \n            \n.-~    ~-.__\n            ',
  notice: ['EARS MAY', 'FLAP'],
  props: [
    { art: '─────┬┬─────────\n     └┘', row: 1, ink: 'line', depth: 0.3 },
    { art: STAND, at: [[63, 26]] },
    { art: TURBINE, at: [[55, 6.5]], scale: ROUND_SCALE, lit: /[O@]/, framesPerSecond: 9 },
    {
      art: WINDSOCK,
      at: [
        [26, 23],
        [116, 23],
      ],
      ink: 'line',
      lit: /=/,
      framesPerSecond: 2.5,
    },
    {
      art: PAPER_PLANE,
      at: [
        [30, 8],
        [112, 10],
      ],
      ink: 'glow',
      move: (clock) => [0, 1.5 * Math.sin(clock)],
    },
    {
      art: GUST,
      at: [
        [10, 4],
        [50, 17],
        [90, 3],
        [130, 12],
      ],
      ink: 'faint',
      depth: 0.2,
      drift: -12,
    },
  ],
};

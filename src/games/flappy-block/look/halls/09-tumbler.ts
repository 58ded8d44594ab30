import { wrap } from '../../../../core/units';
import { lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';
import { ROUND_SCALE, wheel } from '../shapes';

const DRUM = wheel(17, 4, (out, round) => {
  if (out > 0.9) return '@';
  if (out > 0.84) return ' ';
  if (out > 0.55 && round < 0.12) return '%';
  if (out < 0.75 && (round + out * 1.4) % 1 < 0.4) return '~';
  return out > 0.55 ? '·' : ' ';
});

const CABINET = `
┌────────────────────────────────────────┐
│ ┌───────┐   TUMBLE-O-MATIC   (/)  o o  │
├─┴───────┴──────────────────────────────┤
${lines(19, () => `│${' '.repeat(40)}│`)}
└─┬──┬──────────────────────────────┬──┬─┘
  └──┘                              └──┘`;

const BUBBLE = " .--.\n( '  )\n '--'";
const FOAM = '   .-.    _    .--.      \n.-(   ).-( )-.(    )-. .-';

const rise = (clock: number, copy: number): [number, number] => [
  2 * Math.sin(clock + copy),
  -wrap(clock * 2 + copy * 11, 34),
];

export const HALL: Hall = {
  name: 'tumbler',
  hue: 318,
  lightHue: 215,
  masonry: 'o   .  \n  O    \n.    o \n       ',
  notice: ['DO NOT', 'TUMBLE', 'THE DOG'],
  props: [
    { art: CABINET, at: [[42, 6]], lit: /[A-Zo]/ },
    { art: DRUM, at: [[45.8, 9.7]], scale: ROUND_SCALE, ink: 'line', lit: /~/, framesPerSecond: 8 },
    {
      art: BUBBLE,
      at: [
        [8, 31],
        [28, 31],
        [92, 31],
        [112, 31],
      ],
      ink: 'glow',
      move: rise,
    },
    {
      art: 'o',
      at: [
        [3, 31],
        [20, 31],
        [37, 31],
        [88, 31],
        [102, 31],
        [122, 31],
      ],
      ink: 'glow',
      move: rise,
    },
    { art: FOAM, row: 29, ink: 'glow', depth: 0.3 },
  ],
};

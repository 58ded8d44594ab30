import type { Hall } from '../hall';
import { ROUND_SCALE, wheel } from '../shapes';

const STAMP = String.raw`
           .-"""-.
          /       \
          \       /
           '.   .'
            │   │
           /     \
  ┌───────'───────'───────┐
  │                       │
  ├───────────────────────┤
  │ E L I G A R F  ▪ ▪ ▪  │
  └───────────────────────┘`;

const DESK = `
      ┌───────────────────────┐
      │  *  F R A G I L E  *  │
┌─────┴───────────────────────┴─────┐
└─┬─┬───────────────────────────┬─┬─┘
  │ │                           │ │`;

const FLYWHEEL = wheel(12, 5, (out, round) => {
  if (out > 0.82) return '@';
  if (out < 0.2) return 'O';
  return Math.abs(((round + out * 0.4) % 1) - 0.5) * out < 0.07 ? '%' : ' ';
});

function print(word: string): string {
  const rule = '─'.repeat(word.length + 2);
  return `┌${rule}┐\n│ ${word} │\n└${rule}┘`;
}

export const HALL: Hall = {
  name: 'stamping mill',
  hue: 68,
  lightHue: 235,
  saturation: 0.7,
  masonry: '[PAID]      \n            \n      [VOID]\n            ',
  notice: ['KEEP TO', 'THE BEAT'],
  props: [
    { art: '──────┬─────\n======O=====', row: 1, ink: 'line' },
    {
      art: FLYWHEEL,
      at: [
        [14, 17.5],
        [104, 17.5],
      ],
      scale: ROUND_SCALE,
      ink: 'line',
      framesPerSecond: 8,
    },
    { art: DESK, at: [[48, 26]], lit: /[A-Z*]/ },
    { art: STAMP, at: [[52, 15]], lit: /[A-Z▪]/, move: (clock) => [0, -8 * Math.abs(Math.sin(clock * 0.7))] },
    {
      art: print('URGENT'),
      at: [
        [10, 6],
        [92, 13],
      ],
      ink: 'glow',
    },
    {
      art: print('PAID'),
      at: [
        [40, 11],
        [112, 5],
      ],
      ink: 'glow',
    },
    {
      art: print('GOOD DOG'),
      at: [
        [26, 5],
        [84, 6],
      ],
      ink: 'glow',
    },
  ],
};

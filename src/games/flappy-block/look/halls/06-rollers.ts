import type { Hall } from '../hall';
import { ROUND_SCALE, wheel } from '../shapes';

function roller(radius: number): string[] {
  return wheel(radius, 3, (out, round) => {
    if (out > 0.84) return '@';
    if (out < 0.18) return 'O';
    return (round + out * 0.6) % 1 < 0.35 ? '%' : '·';
  });
}

const SMALL_ROLLERS = ['│', '/', '─', '\\'].map((spoke) => ` .-. \n( ${spoke} )\n '-' `);
const PAPER = `${'_'.repeat(16)}\n~ NEWS ~ ≈≈≈ ≈≈ `.replaceAll('≈', '=');

export const HALL: Hall = {
  name: 'rollers',
  hue: 212,
  lightHue: 42,
  masonry: " .-. \n( o )\n '-' ",
  notice: ['MIND YOUR', 'PAWS'],
  props: [
    { art: SMALL_ROLLERS, row: 1, framesPerSecond: 6, depth: 0.3 },
    { art: SMALL_ROLLERS, row: 28, framesPerSecond: -6, depth: 0.3 },
    {
      art: roller(10),
      at: [
        [44, 4.6],
        [68, 4.6],
      ],
      scale: ROUND_SCALE,
      lit: /[%O]/,
      framesPerSecond: -8,
    },
    {
      art: roller(10),
      at: [
        [44, 17],
        [68, 17],
      ],
      scale: ROUND_SCALE,
      lit: /[%O]/,
      framesPerSecond: 8,
    },
    {
      art: roller(6),
      at: [
        [18, 8.6],
        [104, 8.6],
      ],
      scale: ROUND_SCALE,
      lit: /[%O]/,
      framesPerSecond: -10,
    },
    {
      art: roller(6),
      at: [
        [18, 17],
        [104, 17],
      ],
      scale: ROUND_SCALE,
      lit: /[%O]/,
      framesPerSecond: 10,
    },
    { art: PAPER, row: 14.6, ink: 'faint', drift: 5 },
  ],
};

import type { Hall } from '../hall';
import { disc, gear, ROUND_SCALE } from '../shapes';

/** It says ten past ten. */
const FACE = disc(17, (out, round) => {
  const isAt = (turn: number, width: number): boolean => Math.abs(round - turn) * out < width;
  if (out > 0.92) return '@';
  if (out > 0.72 && out < 0.86 && isAt(Math.round(round * 12) / 12, 0.008)) return 'I';
  if (out < 0.07 || (out < 0.66 && isAt(1 / 6, 0.006)) || (out < 0.46 && isAt(0.847, 0.009))) return 'O';
  return ' ';
});

const BOB = `
    │
    │
    │
    │
  .-┴-.
 ( (*) )
  '---'`;

const WEIGHT = `${'  8\n'.repeat(9)}┌─┴─┐\n│ 9 │\n│ kg│\n└───┘`;

export const HALL: Hall = {
  name: 'clockworks',
  hue: 38,
  lightHue: 210,
  masonry: '_┌─┐_┌─┐\n        \n  XII   \n        ',
  notice: ['TICK', 'TOCK'],
  props: [
    {
      art: gear(11, 10),
      at: [
        [25, 15],
        [100, 4],
      ],
      scale: ROUND_SCALE,
      framesPerSecond: 6,
    },
    {
      art: gear(7, 7),
      at: [
        [13, 20.5],
        [85, 17],
        [30, 7.8],
      ],
      scale: ROUND_SCALE,
      framesPerSecond: -6,
    },
    {
      art: BOB,
      at: [[61, 21]],
      ink: 'lit',
      move: (clock) => [5 * Math.sin(clock * 2), -Math.abs(Math.sin(clock * 2)) / 2],
    },
    { art: FACE, at: [[48, 4]], scale: ROUND_SCALE, lit: /[IO]/ },
    {
      art: WEIGHT,
      at: [
        [6, 1],
        [92, -3],
      ],
    },
  ],
};

import type { Landscape } from '../landscape';
import { shaded } from '../shading';

const CHANDELIER = String.raw`
                          O
                          O
                        .-^-.
                     .·'  │  '·.
              *   .·'    (│)    '·.   *
              │ .'   *    │    *   '. │
      *      \_/     │   (│)   │     \_/      *
      │       (     \_/   │   \_/     )       │
 *   \_/       '.    (   (│)   )    .'       \_/   *
 │    (          '-.  '.  │  .'  .-'          )    │
\_/    '-.__        '-._'(│)'_.-'        __.-'    \_/
 (          ''--..______.-'-.______..--''          )
  '-..____________________________________________-'
   :  '·.·'  :  '·.·'  \ \ │ / /  '·.·'  :  '·.·'  :
   +    :    +    :     '.\│/.'     :    +    :    +
        +         +        V        +         +
                           :
                           *
`;

const NOTES = String.raw`
  ┌────┐
  ├────┤     │\
  │    │     │ )
(_)  (_)     │
           (_)
`;

const AURORA = aurora('aurora', 0);
const CURTAIN = aurora('curtain', 2.5);

/** A curtain of light, brightest along its wavy hem. */
function aurora(name: string, phase: number): string {
  return shaded(name, { columns: 38, rows: 12 }, "·':!||", (x, y) => {
    const aboveHem = 0.6 + 0.35 * Math.sin(4 * x + phase) - y;
    return aboveHem < 0 ? 0 : (1 - x ** 4) * (0.9 + 0.2 * Math.sin(23 * x)) - aboveHem * 0.85;
  });
}

export const LANDSCAPE: Landscape = {
  name: 'The Ballroom',
  dark: { page: '#160720', board: '#220c30', scenery: '#b98cf0', light: '#8af0d0' },
  light: { page: '#e8d6ee', board: '#faeffd', scenery: '#7440a8', light: '#14806a' },
  lit: '*+|!',
  landmarks: [[CHANDELIER, 48, 2]],
  props: [
    [AURORA, 2, 6],
    [NOTES, 16, 28],
    [CURTAIN, 108, 12],
    [NOTES, 118, -6],
    [CURTAIN, 14, -14],
    [AURORA, 70, -18],
  ],
  texture: { marks: ['·', '<>', '·', '.'], count: 20 },
  // Glitter, in two streams that cross like dancers.
  weather: [
    { marks: ['*', '·', '+'], count: 9, rowsPerSecond: 6, columnsPerSecond: 7 },
    { marks: ['·', '+'], count: 8, rowsPerSecond: 6, columnsPerSecond: -7 },
  ],
};

import type { Landscape } from '../landscape';
import { oval, shaded } from '../shading';

const SATELLITE = String.raw`
              \ /
┌─┬─┬─┬─┐    .-┴-.    ┌─┬─┬─┬─┐
├─┼─┼─┼─┼────┤ o ├────┼─┼─┼─┼─┤
└─┴─┴─┴─┘    '-┬-'    └─┴─┴─┴─┘
              (_)
`;

const BALLOON = String.raw`
   .-----.
 .' / | \ '.
(  (  |  )  )
 '. \ | / .'
   '.\|/.'
      :
     [_]
`;

const SATURN = String.raw`
       .---.  __..
   _.-/ ::: \'_.-'
.-' _(..---'')
''   \ ::: /
       '---'
`;

/** A rim of air, and then sea and land. */
const EARTH = shaded('earth', { columns: 60, rows: 28 }, '.:~~~%#', (x, y) => {
  const depth = oval(x, y, 1, 1);
  if (depth < 0.08) return depth * 3.5;
  const land = Math.sin(4 * x + 2 * y) + Math.sin(7 * x - 4 * y + 1) + Math.sin(6 * y + 2 * x);
  return 0.5 + Math.max(0, land) * 0.45;
});

export const LANDSCAPE: Landscape = {
  name: 'Thin Air',
  dark: { page: '#000003', board: '#01030a', scenery: '#62b4f0', light: '#9ae8b0' },
  light: { page: '#dcecf8', board: '#fbfdff', scenery: '#2a6cae', light: '#1f8048' },
  lit: '%#',
  landmarks: [[EARTH, 45, 4]],
  props: [
    [SATELLITE, 112, 6],
    [BALLOON, 16, 14],
    [SATURN, 118, 28],
    [BALLOON, 132, -16],
    [SATELLITE, 22, -18],
  ],
  texture: { marks: ['·', '.', '+', '·', '.', '*'], count: 36 },
  // Ice crystals.
  weather: [{ marks: ["'", '·'], count: 8, rowsPerSecond: 16 }],
};

import type { Landscape } from '../landscape';
import { cloud, oval, shaded } from '../shading';

const PLOUGH = `
*.
  ' ·*· .
         '*.
            '*· · · · ·*
              ·       ·
               *· · ·*
`;

const VILLAGE = String.raw`
          +
         /^\
   ___   │▪│____    __│_
  /__/\  │ /___/\  /___/\
  │▪ ││  │▪│▪ ▪││  │▪ ▪││
.-┴──┴┴--┴─┴───┴┴--┴───┴┴-.
`;

const COMET = `
           . · '
      . ·:' · '
  .·::' · '
(*):·'
`;

/** Across, down and size, as shares of the moon's radius. */
const CRATERS = [
  [-0.35, -0.35, 0.3],
  [0.25, -0.1, 0.22],
  [-0.1, 0.45, 0.26],
  [0.5, 0.45, 0.14],
  [0.3, -0.6, 0.13],
];

const MOON = shaded('moon', { columns: 36, rows: 18 }, '.:+*%#@', (x, y) => {
  if (oval(x, y, 1, 1) <= 0) return 0;
  const crater = Math.max(0, ...CRATERS.map(([across, down, size]) => oval(x - across, y - down, size, size)));
  return Math.max(0.05, 0.8 + 0.35 * x - (crater > 0 ? 0.35 + crater * 0.3 : 0));
});

export const LANDSCAPE: Landscape = {
  name: 'The night',
  dark: { page: '#010208', board: '#03061a', scenery: '#7f9cff', light: '#e8e0b8' },
  light: { page: '#d6daec', board: '#e6e9f7', scenery: '#34448f', light: '#7a6a2a' },
  lit: '*+▪%#@',
  landmarks: [[MOON, 92, -9]],
  props: [
    [PLOUGH, 14, 6],
    [COMET, 60, 18],
    [VILLAGE, 18, 34],
    [VILLAGE, 112, 30],
    [PLOUGH, 104, -22],
    [COMET, 20, -14],
    [VILLAGE, 52, -26],
  ],
  texture: { marks: ['·', '.', '*', '·', '+', '.'], count: 44 },
  weather: [{ marks: ['·', '*'], count: 7, rowsPerSecond: 3 }],
  clouds: [[cloud(48, 5), 20, 5]],
};

import type { Landscape } from '../landscape';
import { cloud, oval, shaded } from '../shading';

const BOLT = `
   .-~~~-.-~-.
 .(  ::::::   )-.
(  :::%%%%%::::  )
 '~~-~~ZZZ~~~-~~'
      ZZZ
     ZZZZZZ
        ZZ
       ZZ
      Z
`;

/** A storm cloud in the shape of its name: a flat top with a horn, a waist and a foot. */
const THUNDERHEAD = shaded('thunderhead', { columns: 68, rows: 19 }, '.:-~=%%#', (x, y) => {
  const top = Math.min(oval(x, y + 0.85, 1, 0.5), 4 * (y + 1));
  const waist = Math.min(1 - Math.abs(x - 0.1) / (0.26 + 0.4 * (y - 0.15) ** 2), 3 * (1 - Math.abs(y)));
  const foot = oval(x - 0.1, y - 0.8, 0.62, 0.26);
  return 1.4 * Math.max(top, waist, foot);
});

export const LANDSCAPE: Landscape = {
  name: 'The Anvil',
  dark: { page: '#070714', board: '#0f0e26', scenery: '#8a88e0', light: '#ece498' },
  light: { page: '#d9d9ea', board: '#eceaf8', scenery: '#4a4898', light: '#80700a' },
  lit: '_\\Z',
  landmarks: [[THUNDERHEAD, 42, 1]],
  props: [
    [BOLT, 10, 14],
    [BOLT, 122, 22],
    [BOLT, 70, 18],
    [cloud(30), 24, 34],
    [BOLT, 112, -10],
    [cloud(28), 12, -8],
  ],
  texture: { marks: ['.', '-~-'], count: 10 },
  // Its lightning stands still, because nothing may flash.
  weather: [{ marks: ['/'], count: 44, rowsPerSecond: 34, columnsPerSecond: -22 }],
};

import { Random } from '../../../../core/random';
import { lines } from '../../../../scenes/draw/text-art';
import type { Landscape } from '../landscape';
import { cloud } from '../shading';

const BRIDGE = String.raw`
              o                                     o
             ┌┴┐                                   ┌┴┐
            .┤ ├.                                 .┤ ├.
          .':│X│:'.                             .':│X│:'.
        .': :├─┤: :'-.                       .-': :├─┤: :'.
     .-': : :│X│: : : '-._               _.-' : : :│X│: : :'-.
 _.-' : : : :├─┤: : : : : '--..._____..-' : : : : :├─┤: : : : '-._
o─┬─o─┬─o─┬─o┤ ├o─┬─o─┬─o─┬─o─┬─o─┬─o─┬─o─┬─o─┬─o─┬┤ ├o─┬─o─┬─o─┬─o
──┴───┴───┴──┤ ├──┴───┴───┴───┴───┴───┴───┴───┴───┴┤ ├──┴───┴───┴──
             │X│            __│__                  │X│
            ┌┴─┴┐       ___/▪_▪_▪\____            ┌┴─┴┐
  ~~  ~ ~~~ └───┘ ~~ ~  \____________/ ~~~ ~  ~~  └───┘ ~~ ~~~  ~
     ~   ~   ▪ ▪   ~~    ~  ▪ ▪ ▪  ~~    ~~    ~   ▪ ▪    ~
`;

const SPIRE = String.raw`
       o
       │
      /^\
     /^^^\
    ┌┴───┴┐
    │▪ ▪ ▪│
   ┌┴─────┴┐
   │▪ ▪ · ▪│
   │▪ · ▪ ▪│
  ┌┴───────┴┐
  │▪ ▪ ▪ · ▪│
  │· ▪ ▪ ▪ ▪│
  │▪ ▪ · ▪ ·│
──┴───┴─┴───┴──
`;

const UPTOWN = block('uptown', [5, 10, 7, 12, 6]);
const MIDTOWN = block('midtown', [7, 4, 9, 6, 8]);
const DOCKS = block('docks', [3, 6, 4, 5]);

/** Towers side by side, each of so many floors, with most of their windows lit. */
function block(name: string, floors: readonly number[]): string {
  const random = new Random(0, name);
  const windows = (): string => [0, 1, 2].map(() => (random.chance(60) ? '▪' : '·')).join(' ');
  const storey = (floor: number, top: number): string => {
    if (floor > top) return floor === top + 1 && top % 2 === 0 ? '   │   ' : '       ';
    if (floor === top) return top % 2 === 0 ? '┌──┴──┐' : '┌─────┐';
    return floor === 0 ? '┴─────┴' : `│${windows()}│`;
  };
  const highest = Math.max(...floors) + 1;
  return lines(highest + 1, (row) => floors.map((top) => storey(highest - row, top)).join(''));
}

export const LANDSCAPE: Landscape = {
  name: 'The city',
  dark: { page: '#130b26', board: '#1d1238', scenery: '#a08cff', light: '#ffd98a' },
  light: { page: '#ddd5f0', board: '#f3eefd', scenery: '#5a44b8', light: '#9a6a00' },
  lit: '▪o',
  landmarks: [[BRIDGE, 42, 0]],
  props: [
    [UPTOWN, 4, 12],
    [SPIRE, 128, 8],
    [MIDTOWN, 70, 22],
    [DOCKS, 112, 34],
    [DOCKS, 22, 33],
    [MIDTOWN, 8, -10],
    [UPTOWN, 112, -14],
    [SPIRE, 52, -22],
    [DOCKS, 76, -16],
  ],
  texture: { marks: ['─o───o───o─┼─o───o─', '▪ ▪', '·', '─┼─o───o─', '▪', '· ·'], count: 18 },
  weather: [],
  clouds: [
    [cloud(36), 20, 13],
    [cloud(30), 104, 17],
  ],
};

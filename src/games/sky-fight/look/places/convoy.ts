import type { Landscape } from '../landscape';
import { cloud } from '../shading';

const FLAGSHIP = String.raw`
                                   . - ~ ~ - . ~ - .
                        . - ~ - .(     . - ~ '   ~ '
               │      (   . ~ '   ) ~ '
              ─┼─     ┌──┐     ┌──┐         │
             ──┼──    │==│     │==│        ─┼─
            ┌──┴──┐   │  │     │  │         │
            │▪ ▪ ▪│   │  │     │  │      ┌──┴──┐
          ┌─┴─────┴───┴──┴─────┴──┴──────┤ ▪ ▪ │
    ──┬─┐ │ ▪  ▪  ▪  ▪  ▪  ▪  ▪  ▪  ▪  ▪ └─────┤  ┌─┬──
______┴─┴_┴────────────────────────────────────┴__┴─┴________
\    o   o   o   o   o   o   o   o   o   o   o   o   o      /
 \_  ────────────────────────────────────────────────────  /
~~ '~~~-~~~~~~~~-~~~~~~~~~~~-~~~~~~~~~~~~~-~~~~~~~~~~-~~~~'~~ ~~ ~
`;

const STEAMER = String.raw`
           . ~ - ~
     │    ┌┐    │
    ─┼─ ┌─┴┴─┐ ─┼─
 ____┴__│▪ ▪ │__┴____
 \  o  o  o  o  o   /
~~'~~~-~~~~~~-~~~~~'~~ ~~ ~
`;

const TUG = String.raw`
       ┌┐ ~
    ┌──┤│
 ___│▪ └┴___
 \  o  o   /
~~'~~-~~~~'~~ ~ ~
`;

export const LANDSCAPE: Landscape = {
  name: 'Convoy',
  dark: { page: '#091714', board: '#10231f', scenery: '#8fb8a8', light: '#d8e0a0' },
  light: { page: '#d5e0da', board: '#eef5f0', scenery: '#3f6a5a', light: '#74741a' },
  lit: 'o▪',
  landmarks: [[FLAGSHIP, 44, 5]],
  props: [
    [STEAMER, 8, 2],
    [TUG, 124, 10],
    [STEAMER, 14, 22],
    [STEAMER, 62, 26],
    [STEAMER, 110, 30],
    [TUG, 30, 38],
    [STEAMER, 56, -8],
    [STEAMER, 104, -4],
    [TUG, 20, -14],
  ],
  texture: { marks: ['~', '~ ~', '-~-'], count: 16 },
  // Banks of fog.
  weather: [{ marks: ['··········  ····', '···  ·········'], count: 5, rowsPerSecond: 4, columnsPerSecond: 6 }],
  clouds: [
    [cloud(60, 5), 0, 6],
    [cloud(56, 5), 90, 8],
  ],
};

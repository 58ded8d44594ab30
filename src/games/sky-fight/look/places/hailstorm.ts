import type { Landscape } from '../landscape';

const STORM = String.raw`
                   .--~~~~--.
          .-~~~-..'          '..-~~-.
    .-~~.'       (    ::::     )     '.-~~-.
  .'    (  ::::   '.  ::::::.-'  :::   )    '.
 (  :::  '-.:::::::::::::::::::::::::.-' :::  )
  '-.::::::::::::%%%::::::%%%%:::::::::::::.-'
     '~~--~~~~--~~~~~--~~~~~~--~~~~~--~~~~'
      o     O     o    o     O     o    O
   /     /     /                /     /
       O     o    +     O   o      o     o
 o               /^\           O      /
    /    /      /   \_________     o     O
  O    o    o   │ ┌┐│\\\\\\\\\\       /
                │ └┘│\\\\\\\\\\\   O     o
   o    O    o  │   │ ┌┐ ┌┐ ┌┐ │     o
.o.oOo.oOOo.oOo.┴───┴──────────┴.oOOo.oOo.o.
`;

const SQUALL = `
     .-~~~-.
 .-~(  :::  )~-.
(  :::::::::::  )
 '~~-~~~~-~~~~~'
  o    O    o
     /    /
O   o    o   O
`;

const GLASSHOUSE = String.raw`
     O     o    O
    _____.   .____
   /_/_/_/ o /_/_/\
   │_│_│_│_│_│_│_││
.oO┴─┴─┴─┴─┴─┴─┴─┴┘Oo.
`;

export const LANDSCAPE: Landscape = {
  name: 'Hailstorm',
  dark: { page: '#0f141b', board: '#171e29', scenery: '#93aac9', light: '#c8e6fa' },
  light: { page: '#d2d7de', board: '#eceff3', scenery: '#4a5a70', light: '#2a6a94' },
  lit: 'oO',
  landmarks: [[STORM, 14, 4]],
  props: [
    [SQUALL, 84, 6],
    [GLASSHOUSE, 110, 22],
    [SQUALL, 60, 30],
    [SQUALL, 122, -6],
    [GLASSHOUSE, 40, -12],
  ],
  texture: { marks: ['.o.', '.', 'oOo', '..'], count: 14 },
  weather: [
    { marks: ['O', 'o', 'O'], count: 34, rowsPerSecond: 38, columnsPerSecond: -16 },
    { marks: ['·', '/'], count: 30, rowsPerSecond: 24, columnsPerSecond: -10 },
  ],
};

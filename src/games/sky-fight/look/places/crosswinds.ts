import type { Landscape } from '../landscape';

const WINDMILL = String.raw`
  /#\.                      ./#\
 <####\.                  ./####>
   '\###\.              ./###/'
      '\##\.   .--.   ./##/'
         '\\. /    \ .//'
            '\  ()  /'
            ./│    │\.
         .//' │    │ '\\.
      ./##/' /  ┌┐  \ '\##\.
   ./###/'   │  └┘  │   '\###\.
 <####/'    /        \    '\####>
  \#/'    ┬┬┴┬┬┬┬┬┬┬┬┴┬┬    '\#/
           /          \
           │   ┌──┐   │
///// /////┴───┴──┴───┴//// ////// ///
`;

const WINDSOCK = `
┌─┬──┬──┬--.._
│ │==│  │==│  ) ~ ~~
├─┴──┴──┴--''
│
│
┴ //// ///
`;

const TREE = `
      .-~~--..__  ~
    .'  %%%  %% '--.   ~
   (  %%  %%%  _.-'  ~
    '-./ /.--''
      / /
//// /_( //// ///
`;

const GUST = `
             .--.
            ' @  )
~~~~~~~~~~~~~---'    .-.
                    ' @ )
   ~~~~~~~~~~~~~~~~~~--'
`;

export const LANDSCAPE: Landscape = {
  name: 'Crosswinds',
  dark: { page: '#0c1506', board: '#13210b', scenery: '#a6cf62', light: '#8fd8e8' },
  light: { page: '#e2e4c4', board: '#f7f8e2', scenery: '#5f6e14', light: '#1f7088' },
  lit: '~=@',
  landmarks: [[WINDMILL, 96, 5]],
  props: [
    [TREE, 10, 8],
    [WINDSOCK, 58, 16],
    [GUST, 20, 27],
    [TREE, 112, 32],
    [GUST, 62, -3],
    [WINDSOCK, 16, -12],
    [TREE, 104, -14],
  ],
  texture: { marks: ['//// ///', '///', '// /////'], count: 16 },
  weather: [
    { marks: ['~~~~~---', '~~-- -'], count: 7, rowsPerSecond: 4, columnsPerSecond: 46 },
    { marks: ['- --~~~', '--~~'], count: 6, rowsPerSecond: 6, columnsPerSecond: -32 },
  ],
};

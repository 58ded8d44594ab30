import type { Hall } from '../hall';

const SHIRT = String.raw`
  _n_____n_
 / \ \_/ / \
/_/│  :  │\_\
   │  :  │
   │_____│`;

const TROUSERS = String.raw`
n_______n
│___o___│
│   │   │
│  / \  │
│  │ │  │
│__│ │__│`;

const SOCKS = `
n_n  n_n
│=│  │=│
│ │_ │ │_
(___)(___)`;

const SHEET = ['()', ')('].map(
  ([near, far]) => `
n__________n__________n__________n
│  *    *    *    *    *    *    │
│    *    *    *    *    *    *  │
${near}  *    *    *    *    *    *    ${near}
${near}    *    *    *    *    *    *  ${near}
│  *    *    *    *    *    *    │
${far}    *    *    *    *    *    *  ${far}
${far}  *    *    *    *    *    *    ${far}
│    *    *    *    *    *    *  │
'~-._.-~'~-._.-~'~-._.-~'~-._.-~-'`,
);

const RADIATOR = ' (  )  (  )\n )  (  )  (\n┌┬┬┬┬┬┬┬┬┬┬┐\n││││││││││││\n└┴┴┴┴┴┴┴┴┴┴┘';

const sway = (clock: number, copy: number): [number, number] => [0.4 * Math.sin(clock * 1.6 + copy), 0];

export const HALL: Hall = {
  name: 'drying room',
  hue: 335,
  lightHue: 50,
  saturation: 0.75,
  masonry: '┼───┼───\n│   │ * ',
  notice: ['HANG', 'TO DRY'],
  props: [
    { art: '_', row: 3, ink: 'line' },
    { art: '_', row: 16, ink: 'line' },
    { art: SHEET, at: [[48, 3]], lit: /[*n]/, framesPerSecond: 1.5 },
    {
      art: SHIRT,
      at: [
        [8, 3],
        [88, 3],
        [42, 16],
        [104, 16],
      ],
      ink: 'lit',
      move: sway,
    },
    {
      art: TROUSERS,
      at: [
        [24, 3],
        [62, 16],
        [106, 3],
        [10, 16],
      ],
      lit: /n/,
      move: sway,
    },
    {
      art: SOCKS,
      at: [
        [36, 3],
        [26, 16],
        [78, 16],
        [120, 3],
      ],
      lit: /[n=]/,
      move: sway,
    },
    {
      art: RADIATOR,
      at: [
        [14, 26],
        [56, 26],
        [98, 26],
        [134, 26],
      ],
      ink: 'line',
      lit: /[()]/,
      depth: 0.2,
    },
  ],
};

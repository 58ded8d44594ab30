import type { FactoryWorld } from '../../components';
import type { Hall } from '../hall';

const DOGS = [
  ['  /^ ^\\  ', ' / o o \\ ', ' V\\ Y /V '],
  ['  .---.  ', ' (|o o|) ', '  \\_w_/  '],
  [' /\\___/\\ ', ' ( o o ) ', '  (_Y_)  '],
];
const DOG_GLYPHS = /[A-Z^o!w/\\()|]/;

/** Shut, and then open, with its dog gone and a word left behind. */
function cage(dog: number): string[] {
  const roof = `   _.-'"'-._\n.-'  ▪ ▪ ▪  '-.\n├─┬─┬─┬─┬─┬─┬─┤`;
  const shut = DOGS[dog].map((line) => `│ │${line}│ │`).join('\n');
  const open = ['             ', '    WOOF!    ', '             '].map((line) => `│${line}│`).join('\n');
  return [`${roof}\n${shut}\n├─┼─┼─[▪]─┼─┼─┤\n└─┴─┴─┴─┴─┴─┴─┘`, `${roof}\n${open}\n│             │\n└─────────────┘`];
}

/** In the room, each wall that is passed opens a cage. Elsewhere they stay shut. */
function opened(first: number): (world: FactoryWorld, copy: number) => number {
  return ({ table, score }, copy) => Number(table.room !== undefined && score > first + 4 * copy);
}

const FENCE = '\\/\n/\\';
const BOWL = ' .o8o.\n\\_____/';

export const HALL: Hall = {
  name: 'kennels',
  hue: 112,
  lightHue: 30,
  saturation: 0.55,
  masonry: ' oOo      \n (_)      \n      oOo \n      (_) ',
  notice: ['QUIET', 'PLEASE'],
  props: [
    { art: FENCE, row: 1, ink: 'faint' },
    {
      art: cage(0),
      at: [
        [20, 4],
        [56, 22],
        [74, 13],
        [110, 4],
      ],
      lit: DOG_GLYPHS,
      frame: opened(3),
    },
    {
      art: cage(1),
      at: [
        [20, 22],
        [38, 13],
        [74, 4],
        [92, 22],
      ],
      lit: DOG_GLYPHS,
      frame: opened(1),
    },
    {
      art: cage(2),
      at: [
        [38, 22],
        [56, 4],
        [92, 13],
        [110, 22],
      ],
      lit: DOG_GLYPHS,
      frame: opened(2),
    },
    {
      art: BOWL,
      at: [
        [8, 28],
        [78, 28],
      ],
      lit: /[o8]/,
    },
  ],
};

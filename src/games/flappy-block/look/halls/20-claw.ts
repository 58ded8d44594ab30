import { grid, lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';
import { disc, ROUND_SCALE } from '../shapes';

const GANTRY = '────────\n\\/\\/\\/\\/\n────────';

/** The crane that works the claw. Its eye looks from side to side. */
const CRANE = ['(@)    ', '  (@)  ', '(@)    ', '    (@)'].map(
  (eye) => `
┌─────────────────────────┐
│       _.-"""""-._       │
│      <  ${eye}  >      │
│       '-._____.-'       │
│  ▪ ▪   C L A W   ▪ ▪ ▪  │
└──────┬───────────┬──────┘
${lines(14, (row) => `       │${row % 2 === 0 ? '   \\   /   ' : '   /   \\   '}│`)}
  ┌────┴───────────┴────┐
 ( O  o  o  o  o  o  o  O )`,
);

const MOON = disc(5, (out, round) => (out > 0.3 && out < 0.5 && round > 0.55 && round < 0.8 ? '·' : '@'));

const ROOFS = `
              ┌┐
   /│   /│   /││      ┌─────┐
  / │  / │  / ││  ┌┐  │ ▪ ▪ │
─'  └─'  └─'  └┴──┴┴──┘     └───`;

const SEARCHLIGHT = grid(25, 20, (column, row) =>
  Math.abs(column - 12) <= row * 0.6 && (column + row) % 2 === 0 ? '·' : ' ',
);

const RUNNING_DOG = ['/\\--/\\', '\\/--\\/'].map(
  (legs) => String.raw`
      /)_
\____/ o_>
 ${legs}`,
);

export const HALL: Hall = {
  name: 'claw',
  hue: 240,
  lightHue: 50,
  saturation: 0.55,
  masonry: '//  \n/  /\n  //\n // ',
  notice: ['ALARM!', 'DOGS', 'LOOSE'],
  props: [
    { art: MOON, at: [[34, 6]], depth: 0, scale: ROUND_SCALE, ink: 'line' },
    { art: ROOFS, row: 22, ink: 'faint', lit: /▪/, depth: 0.15 },
    {
      art: SEARCHLIGHT,
      at: [
        [22, 4],
        [100, 4],
      ],
      ink: 'glow',
      depth: 0.2,
      move: (clock, copy) => [8 * Math.sin(clock * 0.6 + copy * 2), 0],
    },
    { art: GANTRY, row: 1, ink: 'line', depth: 0.3 },
    { art: CRANE, at: [[50, 4]], depth: 0, lit: /[@▪A-Z]/, framesPerSecond: 1 },
    {
      art: RUNNING_DOG,
      at: [
        [26, 28],
        [42, 28],
        [58, 28],
        [74, 28],
      ],
      ink: 'glow',
      depth: 0,
      framesPerSecond: 6,
      move: (clock, copy) => [2 * Math.sin(clock * 0.9 + copy * 2), 0],
    },
  ],
};

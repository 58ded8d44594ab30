import { lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';

const SHAFT = lines(30, (row) => (row % 2 === 0 ? '│\\│      │      │/│' : '│/│      │      │\\│'));

const CAR = `
    ┌─O─┐
┌───┴───┴───┐
│ ┌───┬───┐ │
│ │XXX│XXX│ │
│ │XXX│XXX│ │
│ │XXX│XXX│ │
└─┴───┴───┴─┘`;

const DIAL = ['\\  ', ' │ ', '  /', ' │ '].map(
  (needle) => String.raw`
   .-"""""-.
 .' 2  3  4 '.
/ 1   ${needle}   5 \
└──────O──────┘`,
);

const LANDING = `
┌──────┬──────┐
│      │      │
│      │      │ ↑
│      │      │ ↓
│      │      │
│      │      │
┴──────┴──────┴`;

export const HALL: Hall = {
  name: 'lift shafts',
  hue: 228,
  lightHue: 42,
  masonry: '│\\ /│ \n│ X │ \n│/ \\│ \n├───┤ ',
  notice: ['8 PERSONS', 'OR 1 DOG'],
  props: [
    {
      art: SHAFT,
      at: [
        [22, 1],
        [66, 1],
        [110, 1],
      ],
      ink: 'line',
    },
    {
      art: CAR,
      at: [
        [25, 12],
        [69, 12],
        [113, 12],
      ],
      ink: 'lit',
      move: (clock, copy) => [0, 9 * Math.sin(clock * 0.4 + copy * 2.6)],
    },
    {
      art: DIAL,
      at: [
        [46, 3],
        [46, 19],
        [90, 11],
        [2, 11],
      ],
      lit: /\d/,
      framesPerSecond: 0.5,
    },
    {
      art: LANDING,
      at: [
        [46, 7],
        [46, 23],
        [90, 15],
        [2, 15],
      ],
      lit: /[↑↓]/,
    },
  ],
};

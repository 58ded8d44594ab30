import { grid, lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';

const FURNACE = String.raw`
${lines(8, (row) => (row % 2 === 0 ? '            │__│___│___│__│' : '            │___│___│___│_│'))}
           /__│___│___│___│\
        .-'_│___│___│___│___'-.
     .-'__│___│___│___│___│___│'-.
    /___│___.-'"""""""""'-.│___│__\
   │__│___.'               '.│___│_│
   │___│_/                   \__│__│
${lines(6, (row) => (row % 2 === 0 ? '   │_│__│                     │_│__│' : '   │___││                     │__│_│'))}
 ┌─┴────┴─────────────────────┴────┴─┐
 └───────────────────────────────────┘`;

const FLAMES = [0, 1, 2, 3].map((frame) =>
  grid(21, 7, (column, row) => {
    const height = 6 - Math.abs(column - 10) / 3 + 1.3 * Math.sin(column * 1.7 + (frame * Math.PI) / 2);
    const depth = height - (6 - row);
    return depth < 0 ? ' ' : '^(%&'[Math.min(3, Math.floor(depth))];
  }),
);

const ANVIL = `
.____________________
 '-._               │
     '--.       .---'
         )     (
      .-'       '-.
     └─────────────┘`;

const LADLE = String.raw`
${lines(5, () => '     8')}
  .--┴--.
 │~~~~~~~│
 │       │
  \_____/`;

const SPARKS = ['\n   . *\n  * . .', "  .   '\n *  .  *\n    '", "'   .   '\n.       .\n"];

export const HALL: Hall = {
  name: 'forge',
  hue: 12,
  lightHue: 32,
  saturation: 0.6,
  masonry: '_│__\n___│',
  notice: ['HOT', 'DOGS', 'KEEP OUT'],
  props: [
    { art: FURNACE, at: [[48, 9]] },
    { art: lines(8, (row) => (row % 2 === 0 ? '│__│___│___│__│' : '│___│___│___│_│')), at: [[60, 1]] },
    { art: FLAMES, at: [[57, 22]], ink: 'lit', framesPerSecond: 2.8 },
    {
      art: ANVIL,
      at: [
        [20, 25],
        [100, 25],
      ],
    },
    {
      art: SPARKS,
      at: [
        [27, 22],
        [107, 22],
      ],
      ink: 'glow',
      framesPerSecond: 2.8,
    },
    {
      art: LADLE,
      at: [
        [10, 1],
        [34, -1],
        [92, 1],
        [116, -2],
      ],
      lit: /~/,
    },
  ],
};

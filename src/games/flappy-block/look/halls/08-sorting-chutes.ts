import { wrap } from '../../../../core/units';
import { lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';

const DROP = 15;

const HOPPER = String.raw`
┌─────────────────────────────┐
 \  ▪ ▪▪  ▪  ▪▪▪ ▪  ▪▪  ▪ ▪  /
  \     S O R T I N G       /
   \   ▪  ▪▪ ▪  ▪ ▪▪  ▪    /
    '─┬─────┬─┬───┬─┬─────┬'`;

/** A tube that leans so many columns a row. */
function chute(lean: -1 | 0 | 1): string {
  const side = ['/', '│', '\\'][lean + 1];
  return lines(DROP, (row) => {
    const inside = row % 5 === 0 || row === DROP - 1 ? '=====' : '     ';
    return ' '.repeat(lean === 0 ? 0 : lean > 0 ? row : DROP - 1 - row) + side + inside + side;
  });
}

function bin(label: string): string {
  return `
 ▪ ▪▪ ▪▪▪ ▪▪ 
┌───────────┐
│  ${label.padStart(4).padEnd(7)}  │
│           │
└(o)─────(o)┘`;
}

const PIPES = `
${lines(7, () => '│ │')}
│ └─────────────┐
└─────────────┐ │
${lines(5, () => '              │ │')}
      ┌───────┘ │
      │ ┌───────┘
${lines(6, () => '      │ │')}
     /___\\`;

/** Each copy takes its own chute: left, straight down, or right. */
function slide(clock: number, copy: number): [number, number] {
  const fallen = wrap(clock * 5 + copy * 6, DROP + 2);
  return [(copy - 1) * fallen, fallen];
}

export const HALL: Hall = {
  name: 'sorting chutes',
  hue: 48,
  lightHue: 215,
  masonry: '\\  \\    \n \\  \\   \n  \\  \\  \n  /  /  \n /  /   \n/  /    ',
  notice: ['NEAR', 'FAR', 'VERY FAR'],
  props: [
    {
      art: PIPES,
      at: [
        [10, 1],
        [100, 1],
      ],
    },
    { art: chute(-1), at: [[38, 8]] },
    { art: chute(0), at: [[60, 8]] },
    { art: chute(1), at: [[68, 8]] },
    { art: HOPPER, at: [[48, 3]], lit: /[A-Z▪]/ },
    {
      art: '▪▪▪',
      at: [
        [54, 8],
        [62, 8],
        [70, 8],
      ],
      ink: 'glow',
      move: slide,
    },
    {
      art: bin('ODD'),
      at: [
        [11, 26],
        [101, 26],
      ],
      lit: /[A-Z▪]/,
    },
    { art: bin('NEAR'), at: [[33, 26]], lit: /[A-Z▪]/ },
    { art: bin('FAR'), at: [[57, 26]], lit: /[A-Z▪]/ },
    { art: bin('LOST'), at: [[81, 26]], lit: /[A-Z▪]/ },
  ],
};

import { lines } from '../../../../scenes/draw/text-art';
import type { Hall } from '../hall';

const GOODS = [
  ['┌───┐ ┌─┐  _  _   ', '│ ↑ │ │▪│ (_)(_)  '],
  ['  .-. .-.  ┌─────┐', '  │=│ │=│  │ ▪▪▪ │'],
  ['┌┬┬┬┐      ┌──┐   ', '│││││\\\\    │↑↑│   '],
  [' ┌──────┐   _   _ ', ' │ ▪  ▪ │  {_} {_}'],
];

function rack(shelves: number, firstGoods: number): string {
  return lines(shelves * 4, (row) => {
    const goods = GOODS[(firstGoods + Math.floor(row / 4)) % GOODS.length];
    return row % 4 === 3 ? `├${'─'.repeat(20)}┤` : `│ ${(goods[(row % 4) - 1] ?? '').padEnd(18)} │`;
  });
}

const LADDER = lines(24, (row) => `${' '.repeat((23 - row) / 3)}/──/`);

const FORKLIFT = `
${lines(9, () => '            ││')}
   ┌─────┐  ││
   │  _  │\\ ││
┌──┘ │_  │ \\││
│  HI-LIFT  ││
└.-.─────.-.┘┘
( o )   ( o )`;

const PALLET = '┌───────┐\n│ BONES │\n┴┬──┬──┬┴';

export const HALL: Hall = {
  name: 'high shelves',
  hue: 95,
  lightHue: 38,
  saturation: 0.8,
  masonry: '│ ┌┐ ┌─┐ \n┼─┴┴─┴─┴─\n│┌──┐  ┌┐\n┼┴──┴──┴┴',
  notice: ['DO NOT', 'LOOK DOWN'],
  props: [
    {
      art: rack(7, 0),
      at: [
        [22, 3],
        [104, 3],
      ],
      lit: /[↑▪=]/,
    },
    { art: rack(7, 2), at: [[78, 3]], lit: /[↑▪=]/ },
    { art: LADDER, at: [[9, 7]], ink: 'glow' },
    { art: FORKLIFT, at: [[49, 16]], ink: 'lit' },
    { art: PALLET, at: [[63, 19]], lit: /[A-Z]/, move: (clock) => [0, 4 * Math.sin(clock * 0.5)] },
  ],
};

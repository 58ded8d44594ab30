import { expect, test } from 'vitest';
import { DetailGovernor } from '../../src/scenes/stage/detail-governor';

const [AT_60, AT_30] = [1000 / 60, 1000 / 30];

function detailAfter(governor, count, frameMs) {
  for (let frame = 0; frame < count; frame++) governor.noteFrame(frameMs(frame));
  return governor.detail;
}

test.each([
  ['60 a second', () => AT_60],
  ['144 a second', () => 1000 / 144],
  ['a steady 30 a second', (frame) => AT_30 + (frame % 3) - 1],
  ['60 a second, and then 30', (frame) => (frame < 95 ? AT_60 : AT_30)],
  ['30 a second, and then 60', (frame) => (frame < 95 ? AT_30 : AT_60)],
  ['one stall a second', (frame) => (frame % 60 === 0 ? 200 : AT_60)],
])('%s keeps all the scenery', (_, frameMs) => {
  expect(detailAfter(new DetailGovernor(), 600, frameMs)).toBe(2);
});

test.each([
  ['every fourth frame missed', (frame) => (frame % 4 === 0 ? AT_30 : AT_60)],
  ['30 a second with every fourth missed', (frame) => (frame % 4 === 0 ? 50 : AT_30)],
  ['25 a second', () => 40],
])('%s thins it, and it comes back a step at a time', (_, frameMs) => {
  const governor = new DetailGovernor();
  expect([60, 60].map((count) => detailAfter(governor, count, frameMs))).toEqual([1, 0]);
  expect([1740, 60, 1800].map((count) => detailAfter(governor, count, () => AT_60))).toEqual([0, 1, 2]);
});

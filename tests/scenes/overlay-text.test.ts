import { expect, it } from 'vitest';
import { graphOf, layOutFigures } from '../../src/scenes/draw/overlay-text';

it('sets halves two to a line, and cuts a label rather than its value', () => {
  const half = (label, value) => ({ label, value, isHalf: true });
  const figures = [
    half('Position', 12),
    half('savePreviousPosition', '9%'),
    half('Hazard', 3),
    { label: 'tick', value: 7 },
  ];
  expect(layOutFigures(figures)).toEqual([
    'Position     12  savePrevious 9%',
    'Hazard        3',
    'tick                           7',
  ]);
});

it('graphs counts from the least to the most, and a steady count as a low line', () => {
  expect(graphOf([4, 6, 8, 10]).map((line) => line.slice(-12))).toEqual(['  ▄█  max 10', '▄███   min 4']);
  expect(graphOf([24, 24]).map((line) => line.slice(-10))).toEqual(['    max 24', '▄▄  min 24']);
});

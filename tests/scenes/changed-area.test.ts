import { expect, test } from 'vitest';
import { ChangedArea } from '../../src/scenes/stage/changed-area';

const CANVAS = { width: 100, height: 50 };

test('it is the rectangle round all the changes, cut to the canvas, and is taken once', () => {
  const changed = new ChangedArea();
  changed.add(-5, 10, 10, 5);
  changed.add(30, 40, 10, 20);
  expect(changed.take(CANVAS)).toEqual({ x: 0, y: 10, width: 40, height: 40 });
  expect(changed.take(CANVAS)).toBeNull();
});

test('a change beside the canvas is none, and all of it is the canvas', () => {
  const changed = new ChangedArea();
  changed.add(100, 0, 10, 10);
  expect(changed.take(CANVAS)).toBeNull();
  changed.addAll();
  expect(changed.take(CANVAS)).toEqual({ x: 0, y: 0, ...CANVAS });
});

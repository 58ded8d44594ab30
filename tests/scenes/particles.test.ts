import { expect, test } from 'vitest';
import { Particles } from '../../src/scenes/draw/effects/particles';

test('a label replaces the last one in its ink, so that figures never print over each other', () => {
  const drawn = [];
  const view = { wordScale: 1, columnsShown: 100, painter: { centred: (text) => drawn.push(text) } };
  const [particles, gold, white] = [new Particles(), {}, {}];
  particles.label(view, '+20', 50, 10, gold);
  particles.label(view, 'WOOF!', 50, 5, white);
  particles.label(view, '+120', 50, 10, gold);
  particles.draw(view, 0.1);
  expect(drawn).toEqual(['WOOF!', '+120']);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FontBook } from '../../src/scenes/text/font-book';

const CELL = { width: 10, height: 20 };
const INK = { colour: '#ffffff' };
const pictureOf = (name, text) => ({ name, columns: 100, rows: 1, compose: (write) => write(text, 0, 0, INK) });

/** Each call on any canvas, by the method's name. */
const calls = [];
const count = (method) => calls.filter((name) => name === method).length;

beforeEach(() => {
  calls.length = 0;
  const contextOf = (canvas) => new Proxy({ canvas }, { get: (own, name) => own[name] ?? (() => calls.push(name)) });
  vi.stubGlobal('document', {
    createElement: () => ({
      getContext() {
        return contextOf(this);
      },
    }),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('what is prepared is baked a piece a frame, and an ink that two pictures share only once', () => {
  const [fonts, owner] = [new FontBook(() => {}), {}];
  const pictures = [pictureOf('one', 'x'.repeat(100)), pictureOf('two', 'y'.repeat(100))];
  for (const picture of pictures) fonts.prepare(owner, picture, CELL);
  expect([calls, fonts.isBaking(owner), fonts.isBaking(null)]).toEqual([[], true, false]);

  const glyphsByFrame = [];
  while (fonts.isBaking(owner)) {
    const before = count('fillText') + count('drawImage');
    fonts.bakeSome();
    glyphsByFrame.push(count('fillText') + count('drawImage') - before);
  }
  expect(Math.max(...glyphsByFrame)).toBeLessThan(55);
  expect(count('drawImage')).toBe(200);
  const lettered = count('fillText');
  calls.length = 0;
  for (const picture of pictures) expect(fonts.atlasOf(owner, picture, CELL).cell.width).toBe(1000);
  expect(calls).toEqual([]);
  fonts.atlasOf(null, INK, CELL);
  expect(count('fillText')).toBe(lettered);
});

test('what is needed early is finished from where it had got to, and what is forgotten is freed or dropped', () => {
  const freed = [];
  const [fonts, owner] = [new FontBook((atlas) => freed.push(atlas)), {}];
  const picture = pictureOf('one', 'x'.repeat(100));
  for (const each of [picture, pictureOf('two', 'y')]) fonts.prepare(owner, each, CELL);
  while (count('drawImage') === 0) fonts.bakeSome();
  const atlas = fonts.atlasOf(owner, picture, CELL);
  expect(count('drawImage')).toBe(100);

  const ofInk = fonts.atlasOf(owner, INK, CELL);
  fonts.forget(owner);
  fonts.bakeSome();
  expect([freed.length, count('drawImage'), fonts.isBaking(owner)]).toEqual([2, 100, false]);
  expect(freed).toEqual(expect.arrayContaining([atlas, ofInk]));
});

import { describe, expect, test } from 'vitest';
import { SOURCES } from '../support/sources';

const FOLDER = 'src/scenes/phaser/';
const USERS = SOURCES.filter(({ imports }) => imports.some(({ target }) => /^phaser\b/.test(target)));
const pathsWith = (sources, pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

describe(`only ${FOLDER} overrides or reaches into Phaser`, () => {
  test.each([
    ['imports its sources', /'phaser\//],
    ['extends any class but Scene', /class \w+ extends (?!Scene\b)/],
    ['gets round its types', /\bas (unknown|never)\b|@ts-|Object\.(assign|defineProperty)|Reflect\.|\.prototype\b/],
    ['steps or renders it by hand', /\b(headlessStep|preRender|postRender|renderCanvas|isProcessing|sys\.settings)\b/],
  ])('nothing else %s', (_, pattern) => {
    const paths = pathsWith(USERS, pattern);
    expect(paths, 'the pattern finds what the folder does').not.toEqual([]);
    expect(paths.filter((path) => !path.startsWith(FOLDER))).toEqual([]);
  });
});

test('composing a frame needs no Phaser', () => {
  const reached = new Set(['src/scenes/draw/compose-frame.ts']);
  for (const path of reached) {
    for (const { target, isTypeOnly } of SOURCES.find((source) => source.path === path)?.imports ?? []) {
      if (!isTypeOnly) reached.add(target);
    }
  }
  expect(reached).toContain('src/scenes/draw/draw-world.ts');
  expect(reached).not.toContain('phaser');
  expect(USERS.filter(({ path }) => path.startsWith('src/scenes/draw/'))).toEqual([]);
});

test("no scene uses a plugin that Phaser's types promise and the small build lacks", () => {
  const missing =
    /\b(this|scene)\.((anims|input|lights|load|physics|sound|time|tweens)\.|add\.(?!bitmapText))|this\.scene\.\w+\(/;
  expect('this.tweens.add({})').toMatch(missing);
  expect(pathsWith(USERS, missing)).toEqual([]);
});

import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { actionOf, DEFAULT_KEYS, KeyMapSchema, rebind } from '../../src/records/keys';

test('a key has one action or none', () => {
  expect(['KeyA', 'ArrowLeft', 'Escape', 'KeyJ'].map((code) => actionOf(DEFAULT_KEYS, code))).toEqual([
    'left',
    'left',
    'pause',
    null,
  ]);
});

test.each([
  ['left', 0, 'KeyJ', ['KeyJ', 'ArrowLeft']],
  ['left', 1, 'KeyJ', ['KeyA', 'KeyJ']],
  ['left', 0, 'ArrowLeft', ['ArrowLeft', 'KeyA']],
  ['left', 1, 'KeyA', ['ArrowLeft', 'KeyA']],
  ['action', 1, 'KeyJ', ['Space', 'KeyJ']],
  ['action', 1, 'Space', ['Space']],
  ['pause', 0, 'Escape', ['Escape', 'KeyP']],
])('%s, slot %i, given %s has %j', (action, slot, code, codes) => {
  expect(rebind(DEFAULT_KEYS, action, slot, code, 'J')).toEqual({ ...DEFAULT_KEYS, [action]: codes });
});

test('a conflict names the key as the player sees it, and the action that has it', () => {
  expect(() => rebind(DEFAULT_KEYS, 'left', 0, 'KeyQ', 'A')).toThrow('A is already the key for "Menu"');
});

test.each(['Tab', 'Enter', 'NumpadEnter', 'ShiftLeft', 'ControlRight', 'MetaLeft', 'CapsLock', 'Escape'])(
  '%s is reserved',
  (code) => {
    expect(() => rebind(DEFAULT_KEYS, 'left', 0, code, code)).toThrow(`${code} is kept for`);
  },
);

test('no series of changes leaves an action without a key, or a key in two places', () => {
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(DEFAULT_KEYS)),
    fc.constantFrom(0, 1),
    fc.constantFrom('KeyA', 'ArrowLeft', 'KeyJ', 'KeyK', 'Space', 'Escape', 'Tab', 'Unidentified', ''),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40 }), (changes) => {
      let keys = DEFAULT_KEYS;
      for (const [action, slot, code] of changes) {
        try {
          keys = rebind(keys, action, slot, code, code);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }
      const codes = Object.values(keys).flat();
      expect(new Set(codes).size).toBe(codes.length);
      expect(v.is(KeyMapSchema, keys)).toBe(true);
    }),
  );
});

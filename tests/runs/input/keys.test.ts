import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Refusal } from '../../../src/core/refusal';
import { mergeKeys, rebind, unbind } from '../../../src/runs/input/edit-keys';
import { ACTIONS, actionOf, choicesOf, DEFAULT_KEYS, KeyChoicesSchema, keyMapOf } from '../../../src/runs/input/keys';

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

test.each([
  ['inspect', 'KeyI'],
  ['stepBack', 'Comma'],
  ['stepSystem', 'Slash'],
])('%s gives up %s, which earlier releases left free, and has it back when it is free again', (owner, code) => {
  const taken = rebind(DEFAULT_KEYS, 'action', 1, code, code);
  expect(keyMapOf(choicesOf(taken))).toEqual({ ...DEFAULT_KEYS, action: ['Space', code], [owner]: [] });
  expect(keyMapOf(choicesOf(unbind(taken, 'action', 1)))).toEqual(DEFAULT_KEYS);
  expect(() => rebind(rebind(DEFAULT_KEYS, owner, 0, 'KeyX', 'X'), 'left', 0, 'KeyX', 'X')).toThrow('already the key');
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

test('an arrow can be a key for playing, but not for an action that works on menus', () => {
  expect(rebind(DEFAULT_KEYS, 'action', 1, 'ArrowUp', '↑').action).toEqual(['Space', 'ArrowUp']);
  expect(() => rebind(DEFAULT_KEYS, 'mute', 0, 'ArrowDown', '↓')).toThrow('moving through the menus');
  // The first release allowed it.
  expect(v.is(KeyChoicesSchema, { ...DEFAULT_KEYS, mute: ['ArrowDown'] })).toBe(true);
});

test('either of two keys can be removed, but not the last', () => {
  expect([0, 1].map((slot) => unbind(DEFAULT_KEYS, 'left', slot).left)).toEqual([['ArrowLeft'], ['KeyA']]);
  expect(() => unbind(DEFAULT_KEYS, 'mute', 0)).toThrow('"Mute" needs at least one key');
});

test.each(ACTIONS)('keys stored before "%s" was added are kept, and its default gives way to them', (added) => {
  const { [added]: defaults, ...older } = DEFAULT_KEYS;
  const other = added === 'left' ? 'right' : 'left';
  const free = { ...older, [other]: ['KeyJ'] };
  expect(keyMapOf(v.parse(KeyChoicesSchema, free))).toEqual({ ...free, [added]: defaults });
  const clashing = { ...older, [other]: [defaults[0]] };
  expect(keyMapOf(clashing)).toEqual({ ...clashing, [added]: defaults.slice(1) });
});

test('a dropped default comes back once its key is free', () => {
  const keys = rebind(keyMapOf({ left: ['KeyM'] }), 'left', 0, 'KeyJ', 'J');
  expect([keys.mute, keyMapOf(choicesOf(keys)).mute]).toEqual([[], ['KeyM']]);
});

test('a later build’s action keeps its keys while they are free', () => {
  const stored = v.parse(KeyChoicesSchema, { later: ['KeyJ'], latest: ['KeyK'] });
  const keys = rebind(keyMapOf(stored), 'mute', 0, 'KeyK', 'K');
  expect(choicesOf(keys, stored)).toEqual({ mute: ['KeyK'], later: ['KeyJ'] });
});

const editedKeys = fc
  .array(
    fc.tuple(
      fc.constantFrom('left', 'action', 'pause', 'menu', 'mute'),
      fc.constantFrom(0, 1),
      fc.constantFrom(
        'KeyA',
        'KeyQ',
        'KeyM',
        'ArrowLeft',
        'KeyJ',
        'KeyK',
        'Space',
        'Escape',
        'Tab',
        'Unidentified',
        '',
        null,
      ),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((changes) =>
    changes.reduce((keys, [action, slot, code]) => {
      try {
        return code === null ? unbind(keys, action, slot) : rebind(keys, action, slot, code, code);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return keys;
      }
    }, DEFAULT_KEYS),
  );

function expectSound(keys) {
  const codes = Object.values(keys).flat();
  expect(new Set(codes).size).toBe(codes.length);
  expect(Object.values(keys)).not.toContainEqual([]);
  expect(keyMapOf(v.parse(KeyChoicesSchema, choicesOf(keys)))).toEqual(keys);
}

test('no series of changes leaves an action without a key, or a key in two places, and all are stored whole', () => {
  fc.assert(fc.property(editedKeys, expectSound));
});

test('a merge keeps every key chosen here, and takes or names each of the backup’s', () => {
  fc.assert(
    fc.property(editedKeys, editedKeys, (own, other) => {
      const { keys, leftOut } = mergeKeys(own, choicesOf(other));
      expectSound(keys);
      expect(keys).toMatchObject(choicesOf(own));
      const missing = Object.keys(choicesOf(other)).filter((action) => String(keys[action]) !== String(other[action]));
      expect(leftOut).toEqual(missing);
      expect(mergeKeys(DEFAULT_KEYS, other)).toEqual({ keys: other, leftOut: [] });
    }),
  );
});

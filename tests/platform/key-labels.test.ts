import { computed } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { KeyLabels } from '../../src/platform/key-labels';
import { SettingsStore } from '../../src/platform/settings-store';
import { useFakeTabs } from '../support/fake-tabs';

const { items, send } = useFakeTabs();
function newLabels() {
  const labels = new KeyLabels(new SettingsStore());
  addEventListener('keydown', (event) => labels.learn(event));
  return labels;
}
const press = (code, key, more = {}) => send('keydown', { code, key, ...more });
const namesOf = (labels, codes = ['KeyA', 'KeyQ', 'KeyW', 'KeyZ']) => codes.map((code) => labels.of(code)).join(' ');

beforeEach(() => void vi.stubGlobal('navigator', {}));

test('every name is short, and no two are alike', () => {
  const codes =
    `NumpadSubtract NumpadAdd NumpadMultiply NumpadDivide NumpadDecimal Numpad7 Digit7 BracketLeft BracketRight
    Semicolon Backspace Backslash IntlBackslash PageDown PageUp PrintScreen ScrollLock ContextMenu F12 Space Home
    AudioVolumeUp AudioVolumeDown MediaPlayPause BrowserFavorites NonConvert`.split(/\s+/);
  const names = namesOf(newLabels(), codes).split(' ');
  expect(names.slice(0, 7)).toEqual(['Num-', 'Num+', 'Num*', 'Num/', 'Num.', 'Num7', '7']);
  expect(names.filter((name) => name.length > 6 || name === '')).toEqual([]);
  expect(new Set(names).size).toBe(codes.length);
});

test('one press gives AZERTY away, views follow, and the next visit remembers', () => {
  const labels = newLabels();
  const shown = computed(() => namesOf(labels));
  expect(shown.value).toBe('A Q W Z');
  press('KeyQ', 'a');
  expect([shown.value, labels.wasMisnamed('KeyQ')]).toEqual(['Q A Z W', true]);
  press('KeyQ', 'a');
  expect(labels.wasMisnamed('KeyQ')).toBe(false);
  press('KeyM', '?', { shiftKey: true });
  expect(namesOf(newLabels(), ['KeyA', 'KeyM'])).toBe('Q ,');
});

test.each([
  ['KeyA', 'a'],
  ['KeyQ', 'q'],
  ['KeyW', 'w'],
])('a change back to QWERTY is learnt from %s', (code, key) => {
  const labels = newLabels();
  press('KeyQ', 'a');
  press(code, key);
  expect(namesOf(labels)).toBe('A Q W Z');
});

test('QWERTZ swaps only its two letters', () => {
  const labels = newLabels();
  press('KeyY', 'z');
  press('Minus', 'ß');
  expect(namesOf(labels, ['KeyZ', 'KeyW', 'Minus'])).toBe('Y W ß');
});

test('nothing is learnt from QWERTY, another script, a dead key, a digit or a shortcut', () => {
  const labels = newLabels();
  for (const [code, key, more] of [
    ['KeyA', 'a'],
    ['KeyA', 'ф'],
    ['Quote', 'Dead'],
    ['Digit1', '&'],
    ['KeyQ', '@', { altKey: true }],
    ['Space', ' '],
  ])
    press(code, key, more);
  expect([namesOf(labels), items.size]).toEqual(['A Q W Z', 0]);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SettingsStore } from '../../src/platform/settings-store';
import { DEFAULT_KEYS } from '../../src/records/keys';
import { DEFAULT_SETTINGS } from '../../src/records/settings';

const PREFIX = 'freefall-arcade:settings:1:';
const items = new Map();

beforeEach(() => {
  items.clear();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('settings are remembered, and two tabs keep each other’s', () => {
  const [one, other] = [new SettingsStore(), new SettingsStore()];
  expect([one.save({ name: 'Zoë 🐕', musicVolume: 0 }), other.save({ muted: false })]).toEqual([true, true]);
  expect(new SettingsStore().chosen()).toEqual({ name: 'Zoë 🐕', musicVolume: 0, muted: false });
  expect(new SettingsStore().load()).toEqual({ ...DEFAULT_SETTINGS, name: 'Zoë 🐕', musicVolume: 0 });
});

test.each([
  ['speed', '55'],
  ['speed', '{'],
  ['motion', 'null'],
  ['effectsVolume', '1e9'],
  ['name', JSON.stringify('x'.repeat(25))],
  ['keys', JSON.stringify({ ...DEFAULT_KEYS, left: ['KeyD'] })],
  ['keys', JSON.stringify({ ...DEFAULT_KEYS, left: ['Tab'] })],
  ['keys', JSON.stringify({ ...DEFAULT_KEYS, left: [] })],
])('a damaged %s falls back alone, and is set aside when chosen again', (name, text) => {
  items.set(PREFIX + name, text);
  const store = new SettingsStore();
  store.save({ theme: 'light' });
  expect(store.load()).toEqual({ ...DEFAULT_SETTINGS, theme: 'light' });
  expect(items.get(PREFIX + name)).toBe(text);
  store.save({ [name]: DEFAULT_SETTINGS[name] });
  expect(items.get(`${PREFIX}${name}:unreadable`)).toBe(text);
});

test('a value that could not be read back is not saved', () => {
  expect(new SettingsStore().save({ speed: 55 })).toBe(false);
  expect(items.size).toBe(0);
});

test('a reset leaves other sites’ and later versions’ keys alone', () => {
  items.set('theme', 'theirs').set('freefall-arcade:settings:2:theme', 'later');
  const store = new SettingsStore();
  store.save({ theme: 'light' });
  store.reset();
  expect(store.load()).toEqual(DEFAULT_SETTINGS);
  expect([...items.values()]).toEqual(['theirs', 'later']);
});

test.each(['getItem', 'setItem', 'all'])('when storage refuses (%s), a choice holds for the visit', (call) => {
  if (call === 'all') vi.stubGlobal('localStorage', undefined);
  else localStorage[call] = () => JSON.parse('refused');
  const store = new SettingsStore();
  expect(store.save({ speed: 50 })).toBe(false);
  expect(store.load()).toEqual({ ...DEFAULT_SETTINGS, speed: 50 });
  store.reset();
  expect(store.load()).toEqual(DEFAULT_SETTINGS);
});

import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { mergeSettings } from '../../src/platform/merge-settings';
import { SettingsStore } from '../../src/platform/settings-store';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { rebind } from '../../src/runs/input/edit-keys';
import { DEFAULT_KEYS } from '../../src/runs/input/keys';
import { useFakeTabs } from '../support/fake-tabs';

const PREFIX = 'freefall-arcade:settings:1:';
const RELEASED = JSON.parse(readFileSync('tests/fixtures/backup.json', 'utf8')).settings;
const { items, send } = useFakeTabs();

const bind = (store, action, code) => store.change({ keys: rebind(store.current.value.keys, action, 0, code, code) });

test('settings are remembered, and two tabs keep each other’s', () => {
  const [one, other] = [new SettingsStore(), new SettingsStore()];
  expect([one.change({ name: 'Zoë 🐕', musicVolume: 0 }), other.change({ muted: false })]).toEqual([true, true]);
  expect(new SettingsStore().chosen()).toEqual({ name: 'Zoë 🐕', musicVolume: 0, muted: false });
  expect(new SettingsStore().current.value).toEqual({ ...DEFAULT_SETTINGS, name: 'Zoë 🐕', musicVolume: 0 });
});

test('two tabs follow each other’s keys, name and erasing', () => {
  const [one, other] = [new SettingsStore(), new SettingsStore()];
  bind(one, 'left', 'KeyJ');
  bind(other, 'right', 'KeyL');
  one.change({ name: 'Ada' });
  for (const { current } of [one, other]) {
    expect(current.value).toMatchObject({
      name: 'Ada',
      keys: { left: ['KeyJ', 'ArrowLeft'], right: ['KeyL', 'ArrowRight'] },
    });
  }
  one.erase();
  other.reset();
  expect([other.current.value, items.size]).toEqual([DEFAULT_SETTINGS, 0]);
});

test('a page that comes back from the browser’s cache catches up', () => {
  const store = new SettingsStore();
  items.set(`${PREFIX}name`, '"Ada"');
  send('pageshow', { persisted: true });
  expect(store.current.value.name).toBe('Ada');
});

test('the released settings open, and those added since have their defaults', () => {
  for (const [name, value] of Object.entries(RELEASED)) items.set(PREFIX + name, JSON.stringify(value));
  expect(Object.keys(DEFAULT_SETTINGS).length).toBeGreaterThan(Object.keys(RELEASED).length);
  expect(new SettingsStore().current.value).toEqual({
    ...DEFAULT_SETTINGS,
    ...RELEASED,
    keys: { ...DEFAULT_KEYS, ...RELEASED.keys },
  });
});

test('a backup from a later build gives the settings that can be read, and says so of the rest', () => {
  const store = new SettingsStore();
  expect(mergeSettings(store, { later: 1, speed: 50, printedKeys: { KeyQ: 'A' } })).toBeNull();
  expect(mergeSettings(store, { theme: 'sepia', muted: true })).toContain("can't read were left out");
  expect(store.current.value).toEqual({ ...DEFAULT_SETTINGS, speed: 50, muted: true });
});

test('a backup’s settings fill in what wasn’t chosen here, and its keys merge or are named', () => {
  const store = new SettingsStore();
  store.change({ theme: 'contrast' });
  bind(store, 'right', 'KeyL');
  expect(mergeSettings(store, RELEASED)).toBeNull();
  expect(store.current.value).toMatchObject({ theme: 'contrast', speed: 80, name: RELEASED.name });
  expect(store.chosen().keys).toEqual({ left: ['KeyJ', 'ArrowLeft'], right: ['KeyL', 'ArrowRight'] });
  expect(mergeSettings(store, { keys: { left: ['KeyK'], mute: ['KeyL'], copy: ['KeyX'] } })).toContain(
    '"Left" and "Mute"',
  );
  expect(store.current.value.keys).toMatchObject({ left: ['KeyJ', 'ArrowLeft'], mute: ['KeyM'], copy: ['KeyX'] });
});

test.each(Object.keys(RELEASED.keys))(
  "a first-release backup's V for %s arrives, though Share has since taken V",
  (action) => {
    const backup = { keys: { ...RELEASED.keys, [action]: ['KeyV'] } };
    const store = new SettingsStore();
    expect(mergeSettings(store, backup)).toBeNull();
    expect(store.current.value.keys).toEqual({ ...DEFAULT_KEYS, ...backup.keys, share: [] });

    store.erase();
    bind(store, action, 'KeyB');
    expect(mergeSettings(store, backup)).not.toContain('Share');
    expect(store.current.value.keys.share).toEqual(['KeyV']);
  },
);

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
  store.change({ theme: 'light' });
  expect(store.current.value).toEqual({ ...DEFAULT_SETTINGS, theme: 'light' });
  expect(items.get(PREFIX + name)).toBe(text);
  store.change({ [name]: DEFAULT_SETTINGS[name] });
  expect(items.get(`${PREFIX}${name}:unreadable`)).toBe(text);
});

test('a value that could not be read back is not saved', () => {
  expect(new SettingsStore().change({ speed: 55 })).toBe(false);
  expect(items.size).toBe(0);
});

test('a reset keeps the name and what is known of the device, and a backup leaves the device out', () => {
  const store = new SettingsStore();
  store.change({ name: 'Ada', theme: 'light', printedKeys: { KeyQ: 'A' } });
  store.reset();
  expect(store.current.value).toEqual({ ...DEFAULT_SETTINGS, name: 'Ada', printedKeys: { KeyQ: 'A' } });
  expect(store.chosen()).toEqual({ name: 'Ada' });
});

test('erasing leaves other sites’ and later versions’ keys alone', () => {
  items.set('theme', 'theirs').set('freefall-arcade:settings:2:theme', 'later');
  const store = new SettingsStore();
  store.change({ theme: 'light' });
  store.erase();
  expect(store.current.value).toEqual(DEFAULT_SETTINGS);
  expect([...items.values()]).toEqual(['theirs', 'later']);
});

test.each(['getItem', 'setItem', 'all'])('when storage refuses (%s), a choice holds for the visit', (call) => {
  if (call === 'all') vi.stubGlobal('localStorage', undefined);
  else localStorage[call] = () => JSON.parse('refused');
  const store = new SettingsStore();
  expect(store.change({ speed: 50 })).toBe(false);
  expect(store.current.value).toEqual({ ...DEFAULT_SETTINGS, speed: 50 });
  store.reset();
  expect(store.current.value).toEqual(DEFAULT_SETTINGS);
});

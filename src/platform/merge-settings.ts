import * as v from 'valibot';
import { listed } from '../core/format';
import { SETTINGS, type SettingName, type StoredSettings, withDefaults } from '../records/settings';
import { KEY_ACTION_NAMES, mergeKeys } from '../runs/input/edit-keys';
import { choicesOf } from '../runs/input/keys';
import { BACKED_UP, type SettingsStore } from './settings-store';

/** Adds a backup's settings to those chosen here, which win. Returns a sentence about what was left out, if any. */
export function mergeSettings(store: SettingsStore, written: Readonly<Record<string, unknown>>): string | null {
  const isReadable = (name: SettingName): boolean => v.is(v.optional(SETTINGS[name].schema), written[name]);
  const imported: StoredSettings = Object.fromEntries(
    BACKED_UP.filter(isReadable).map((name) => [name, written[name]]),
  );
  const own = store.chosen();
  const { keys, leftOut } = mergeKeys(withDefaults(own).keys, imported.keys ?? {});
  store.save({ ...imported, ...own, keys: imported.keys && choicesOf(keys, own.keys) });
  const names = listed(leftOut.map((action) => `"${KEY_ACTION_NAMES[action]}"`));
  const remarks = [
    leftOut.length > 0 && `The backup's keys for ${names} were left out: they clash with keys that you chose here.`,
    !BACKED_UP.every(isReadable) && "Settings that this version can't read were left out.",
  ];
  return remarks.filter(Boolean).join(' ') || null;
}

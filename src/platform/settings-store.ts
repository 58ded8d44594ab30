import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import {
  DEFAULT_SETTINGS,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
  type StoredSettings,
  withDefaults,
} from '../records/settings';
import { choicesOf } from '../runs/input/keys';

export const SETTINGS_NOT_SAVED = "The browser won't store settings, so they last for this visit only.";

/** A later format gets a prefix of its own, so neither version writes over the other. */
const PREFIX = 'freefall-arcade:settings:1:';
const SET_ASIDE = ':unreadable';
export const BACKED_UP = SETTING_NAMES.filter((name) => SETTINGS[name].scope !== 'device');

/**
 * One localStorage key a setting, so that a damaged one falls back alone and two tabs can each change their own.
 * Every change is written to storage and read back from it, so all tabs agree. Nothing here throws.
 */
export class SettingsStore {
  private readonly settings = signal(DEFAULT_SETTINGS);
  readonly current: ReadonlySignal<Settings> = this.settings;
  /** Choices that the browser refused to keep. They hold until the page closes. */
  private readonly unsaved = new Map<SettingName, unknown>();

  constructor() {
    this.load();
    addEventListener('storage', ({ key }) => (key === null || key.startsWith(PREFIX)) && this.load());
    // A page that Back brings out of the browser's cache heard no events while it was there.
    addEventListener('pageshow', ({ persisted }) => persisted && this.load());
  }

  /** False if any of the change won't be there on the next visit. */
  change({ keys, ...others }: Partial<Settings>): boolean {
    return this.save({ ...others, keys: keys && choicesOf(keys, this.read(['keys']).keys) });
  }

  /** What a backup holds. */
  chosen(): StoredSettings {
    return this.read(BACKED_UP);
  }

  reset(): void {
    this.remove(SETTING_NAMES.filter((name) => SETTINGS[name].scope === 'preference'));
  }

  erase(): void {
    this.remove(SETTING_NAMES);
  }

  private load(): void {
    this.settings.value = withDefaults(this.read(SETTING_NAMES));
  }

  private read(names: readonly SettingName[]): StoredSettings {
    const entries = names.map((name) => [name, this.unsaved.has(name) ? this.unsaved.get(name) : readStored(name)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** Takes keys as they are stored, where `change` takes a whole key map. */
  save(change: StoredSettings): boolean {
    const changed = SETTING_NAMES.filter((name) => change[name] !== undefined);
    const saved = changed.map((name) => this.saveOne(name, change[name]));
    this.load();
    return saved.every(Boolean);
  }

  private saveOne(name: SettingName, value: unknown): boolean {
    if (!v.is(SETTINGS[name].schema, value)) return false;
    try {
      const before = localStorage.getItem(PREFIX + name);
      if (before !== null && readStored(name) === undefined) localStorage.setItem(PREFIX + name + SET_ASIDE, before);
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
      this.unsaved.delete(name);
      return true;
    } catch {
      this.unsaved.set(name, value);
      return false;
    }
  }

  private remove(names: readonly SettingName[]): void {
    for (const name of names) this.unsaved.delete(name);
    try {
      for (const name of names) for (const suffix of ['', SET_ASIDE]) localStorage.removeItem(PREFIX + name + suffix);
    } catch {
      // Storage that is refused holds nothing that would be read back.
    }
    this.load();
  }
}

/** Undefined if the setting is absent, damaged or out of reach. */
function readStored(name: SettingName): unknown {
  try {
    const read = v.safeParse(SETTINGS[name].schema, JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null'));
    return read.success ? read.output : undefined;
  } catch {
    return undefined;
  }
}

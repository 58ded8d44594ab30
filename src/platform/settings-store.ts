import * as v from 'valibot';
import { DEFAULT_SETTINGS, SETTING_SCHEMAS, type Settings } from '../records/settings';

type SettingName = keyof Settings;

/** A later format gets a prefix of its own, so neither version writes over the other. */
const PREFIX = 'freefall-arcade:settings:1:';
const SET_ASIDE = ':unreadable';
const NAMES = Object.keys(DEFAULT_SETTINGS) as SettingName[];

/** One localStorage key a setting, so that a damaged one falls back alone. Nothing here throws. */
export class SettingsStore {
  /** Choices that the browser refused to keep. They hold until the page closes. */
  private readonly unsaved = new Map<SettingName, unknown>();

  load(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.chosen() };
  }

  /** Only what the player has set. */
  chosen(): Partial<Settings> {
    const entries = NAMES.map((name) => [name, this.unsaved.get(name) ?? read(name)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** False if any of the change won't be there on the next visit. */
  save(change: Partial<Settings>): boolean {
    const changed = NAMES.filter((name) => change[name] !== undefined);
    return changed.map((name) => this.saveOne(name, change[name])).every(Boolean);
  }

  reset(): void {
    this.unsaved.clear();
    try {
      for (const name of NAMES) for (const suffix of ['', SET_ASIDE]) localStorage.removeItem(PREFIX + name + suffix);
    } catch {
      // Storage that is refused holds nothing that would be read back.
    }
  }

  private saveOne(name: SettingName, value: unknown): boolean {
    if (!v.is(SETTING_SCHEMAS[name], value)) return false;
    try {
      const before = localStorage.getItem(PREFIX + name);
      if (before !== null && read(name) === undefined) localStorage.setItem(PREFIX + name + SET_ASIDE, before);
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
      this.unsaved.delete(name);
      return true;
    } catch {
      this.unsaved.set(name, value);
      return false;
    }
  }
}

/** Undefined if the setting is absent, damaged or out of reach. */
function read(name: SettingName): unknown {
  try {
    const text = localStorage.getItem(PREFIX + name);
    return text === null ? undefined : v.parse(SETTING_SCHEMAS[name], JSON.parse(text));
  } catch {
    return undefined;
  }
}

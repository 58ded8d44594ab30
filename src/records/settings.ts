import * as v from 'valibot';
import { wholeNumber } from '../core/whole-number';
import { KeyChoicesSchema, type KeyMap, keyMapOf } from '../runs/input/keys';

/** In percent. */
export const SPEEDS: readonly number[] = [50, 60, 70, 80, 90, 100];

/** In Unicode code points. */
export const NAME_LENGTH = 24;

export function fitsAsName(text: string): boolean {
  return text.length <= 2 * NAME_LENGTH && [...text].length <= NAME_LENGTH;
}

/**
 * "Reset settings" clears only preferences. A backup holds preferences and what is personal,
 * but not what is true of this device alone. Erasing clears all three.
 */
type Scope = 'preference' | 'personal' | 'device';

interface Setting<Value> {
  readonly schema: v.GenericSchema<Value>;
  readonly fallback: Value;
  readonly scope: Scope;
}

const NameSchema = v.pipe(v.string(), v.check(fitsAsName));
const VolumeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

/** A new setting needs only a line here. */
export const SETTINGS = {
  name: setting(NameSchema, '', 'personal'),
  /** Tells this player from others of the same name. It is drawn at the first share, and 0 until then. */
  playerId: setting(wholeNumber(0, 2 ** 32 - 1), 0, 'personal'),
  theme: setting(v.picklist(['dark', 'light', 'contrast']), 'dark'),
  motion: setting(v.picklist(['system', 'reduced', 'full']), 'system'),
  speed: setting(v.picklist(SPEEDS), 100),
  /** Which friends or rivals fly beside the player's: all, only the next one to beat, or none. */
  ghosts: setting(v.picklist(['all', 'next', 'none']), 'all'),
  effectsVolume: setting(VolumeSchema, 80),
  musicVolume: setting(VolumeSchema, 50),
  muted: setting(v.boolean(), false),
  /** On a touch screen: by dragging, or by holding either side of the window. */
  steering: setting(v.picklist(['drag', 'sides']), 'drag'),
  vibration: setting(v.boolean(), true),
  keys: setting(KeyChoicesSchema, {}),
  /** What presses have shown to be printed on the keys, by `event.code`. */
  printedKeys: setting(v.record(v.string(), v.pipe(v.string(), v.maxLength(2))), {}, 'device'),
  /** Whether the player has been told that the browser may delete their scores. */
  wasAdvised: setting(v.boolean(), false, 'device'),
  /** The prompts that have been given in play, each as `game/mode/id`. */
  promptsSeen: setting(v.array(v.string()), [], 'device'),
  /** The mode last played in each game, the latest first. */
  lastPlayed: setting(v.array(v.object({ game: v.string(), mode: v.string() })), [], 'device'),
};

export type SettingName = keyof typeof SETTINGS;

type StoredValues = { readonly [Name in SettingName]: (typeof SETTINGS)[Name]['fallback'] };

/** Only what the player chose, as it is stored and backed up. */
export type StoredSettings = Partial<StoredValues>;

/** What is in force: the player's choices over the defaults. */
export type Settings = Omit<StoredValues, 'keys'> & { readonly keys: KeyMap };

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

export const DEFAULT_SETTINGS: Settings = withDefaults({});

export function withDefaults(stored: StoredSettings): Settings {
  const entries = SETTING_NAMES.map((name) => [name, stored[name] ?? SETTINGS[name].fallback]);
  const values = Object.fromEntries(entries) as StoredValues;
  return { ...values, keys: keyMapOf(values.keys) };
}

function setting<Value>(
  schema: v.GenericSchema<Value>,
  fallback: NoInfer<Value>,
  scope: Scope = 'preference',
): Setting<Value> {
  return { schema, fallback, scope };
}

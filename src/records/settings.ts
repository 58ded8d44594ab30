import * as v from 'valibot';
import { DEFAULT_KEYS, type KeyMap, KeyMapSchema } from './keys';

export interface Settings {
  readonly name: string;
  readonly theme: 'dark' | 'light' | 'contrast';
  readonly motion: 'system' | 'reduced' | 'full';
  /** In percent: one of `SPEEDS`. */
  readonly speed: number;
  /** From 0 to 100, like `musicVolume`. */
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
  readonly keys: KeyMap;
}

export const SPEEDS: readonly number[] = [50, 60, 70, 80, 90, 100];

/** In Unicode code points. */
export const NAME_LENGTH = 24;

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  theme: 'dark',
  motion: 'system',
  speed: 100,
  effectsVolume: 80,
  musicVolume: 50,
  muted: false,
  keys: DEFAULT_KEYS,
};

const VolumeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const SETTING_SCHEMAS: { readonly [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  name: v.pipe(
    v.string(),
    v.check((name) => name.length <= 2 * NAME_LENGTH && [...name].length <= NAME_LENGTH),
  ),
  theme: v.picklist(['dark', 'light', 'contrast']),
  motion: v.picklist(['system', 'reduced', 'full']),
  speed: v.picklist(SPEEDS),
  effectsVolume: VolumeSchema,
  musicVolume: VolumeSchema,
  muted: v.boolean(),
  keys: KeyMapSchema,
};

import * as v from 'valibot';
import { Refusal } from '../core/refusal';

export const KEY_ACTION_NAMES = {
  left: 'Left',
  right: 'Right',
  action: 'Jump or dash',
  magic: 'Magic time',
  pause: 'Pause',
  restart: 'Restart',
  menu: 'Menu',
  mute: 'Mute',
  fullscreen: 'Full screen',
  overlay: 'Debug overlay',
  step: 'Step one tick',
  race: 'Race your best',
  newLevel: 'New level',
  copy: 'Copy link',
  wayOut: 'Way out',
  rewind: 'Rewind',
};

export type KeyAction = keyof typeof KEY_ACTION_NAMES;

/** One or two keys an action, by `event.code`: a place on the keyboard, whatever the layout prints on it. */
export type KeyMap = Readonly<Record<KeyAction, readonly string[]>>;

export const DEFAULT_KEYS: KeyMap = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  action: ['Space'],
  magic: ['KeyS'],
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
  menu: ['KeyQ'],
  mute: ['KeyM'],
  fullscreen: ['KeyF'],
  overlay: ['Backquote', 'F2'],
  step: ['Period'],
  race: ['KeyG'],
  newLevel: ['KeyN'],
  copy: ['KeyC'],
  wayOut: ['KeyW'],
  rewind: ['KeyZ'],
};

const ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

export const KeyMapSchema: v.GenericSchema<KeyMap> = v.pipe(
  v.object(v.entriesFromList(ACTIONS, v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(2)))),
  v.check((keys) =>
    ACTIONS.every((action) =>
      keys[action].every((code) => !reservation(action, code) && actionOf(keys, code) === action),
    ),
  ),
);

export function actionOf(keys: KeyMap, code: string): KeyAction | null {
  return ACTIONS.find((action) => keys[action].includes(code)) ?? null;
}

/** Gives an action a first or second key. `label` is what the player sees on that key. */
export function rebind(keys: KeyMap, action: KeyAction, slot: 0 | 1, code: string, label: string): KeyMap {
  const reason = reservation(action, code);
  if (reason) throw new Refusal(`${label || 'That key'} ${reason}. Choose another key.`);
  const owner = actionOf(keys, code);
  if (owner && owner !== action) {
    throw new Refusal(
      `${label} is already the key for "${KEY_ACTION_NAMES[owner]}". Change that first, or choose another key.`,
    );
  }
  const [first, second] = keys[action];
  // Choosing the action's other key swaps the two.
  const other = slot === 0 ? (second === code ? first : second) : first === code ? second : first;
  const codes = slot === 0 ? [code, other] : [other, code];
  return { ...keys, [action]: codes.filter(Boolean) };
}

/** Why an action can't have this key, if it can't. */
function reservation(action: KeyAction, code: string): string | null {
  if (!/^\w{1,32}$/.test(code) || code === 'Unidentified') return "isn't one that the browser can tell apart";
  if (/^(Tab|Enter|NumpadEnter)$/.test(code)) return 'is kept for working the menus';
  if (/^(Shift|Control|Alt|Meta|OS)(Left|Right)$|^(CapsLock|NumLock|Fn)$/.test(code)) {
    return "is kept for the browser's and the system's shortcuts";
  }
  if (code === 'Space' && action !== 'action') return 'is kept for jumping and for pressing buttons';
  return code === 'Escape' && action !== 'pause' ? 'is kept for pausing and going back' : null;
}

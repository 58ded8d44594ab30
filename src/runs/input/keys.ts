import * as v from 'valibot';

/** Every action, with its default keys. A new one needs a line here, and its name in edit-keys.ts. */
const KEY_ACTIONS = {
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
  inspect: ['KeyI'],
  step: ['Period'],
  stepBack: ['Comma'],
  stepSystem: ['Slash'],
  race: ['KeyG'],
  newLevel: ['KeyN'],
  copy: ['KeyC'],
  share: ['KeyV'],
  clip: ['KeyX'],
  wayOut: ['KeyW'],
  rewind: ['KeyZ'],
};

export type KeyAction = keyof typeof KEY_ACTIONS;

/**
 * Up to two keys an action, by `event.code`: a position on the keyboard, whatever the layout prints on it.
 * An action has none only if it was added after the player had given its default key to another.
 */
export type KeyMap = Readonly<Record<KeyAction, readonly string[]>>;

/** What is stored: the actions that the player changed. It may name actions that a later build added. */
export type KeyChoices = Readonly<Partial<Record<string, readonly string[]>>>;

export const ACTIONS = Object.keys(KEY_ACTIONS) as readonly KeyAction[];
export const DEFAULT_KEYS: KeyMap = KEY_ACTIONS;
/** The actions that an arrow can have. The others also work on cards, where the arrows move from button to button. */
export const ARROW_ACTIONS: readonly string[] = ['left', 'right', 'action', 'magic'];

const CodesSchema = v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(2));

export const KeyChoicesSchema: v.GenericSchema<KeyChoices> = v.pipe(
  v.record(v.string(), CodesSchema),
  v.check((choices) => {
    const bindings = Object.entries(choices).flatMap(([action, codes]) => codes.map((code) => ({ action, code })));
    const hasClash = new Set(bindings.map(({ code }) => code)).size < bindings.length;
    return !hasClash && bindings.every(({ action, code }) => !whyReserved(action, code));
  }),
);

export function actionOf(keys: KeyMap, code: string): KeyAction | null {
  return ACTIONS.find((action) => keys[action].includes(code)) ?? null;
}

export function isArrow(code: string): boolean {
  return code.startsWith('Arrow');
}

/** The player's choices, and for the other actions whichever of their default keys are still free. */
export function keyMapOf(choices: KeyChoices): KeyMap {
  const taken = ACTIONS.flatMap((action) => choices[action] ?? []);
  return forEachAction((action) => choices[action] ?? DEFAULT_KEYS[action].filter((code) => !taken.includes(code)));
}

/** What to store for a key map. The choices that `stored` has for a later build's actions stay, if their keys are free. */
export function choicesOf(keys: KeyMap, stored: KeyChoices = {}): KeyChoices {
  const changed = ACTIONS.filter(
    (action) => keys[action].length > 0 && !isSameKeys(keys[action], DEFAULT_KEYS[action]),
  );
  const later = Object.entries(stored).filter(
    ([action, codes]) => !Object.hasOwn(KEY_ACTIONS, action) && !codes?.some((code) => actionOf(keys, code)),
  );
  return Object.fromEntries([...changed.map((action) => [action, keys[action]]), ...later]);
}

/** Why an action can never have this key, if it can't. Stored keys are checked against this, so it must not grow. */
export function whyReserved(action: string, code: string): string | null {
  if (!/^\w{1,32}$/.test(code) || code === 'Unidentified') return "isn't one that the browser can tell apart";
  if (/^(Tab|Enter|NumpadEnter)$/.test(code)) return 'is kept for working the menus';
  if (/^(Shift|Control|Alt|Meta|OS)(Left|Right)$|^(CapsLock|NumLock|Fn)$/.test(code)) {
    return "is kept for the browser's and the system's shortcuts";
  }
  if (code === 'Space' && action !== 'action') return 'is kept for jumping and for pressing buttons';
  return code === 'Escape' && action !== 'pause' ? 'is kept for pausing and going back' : null;
}

export function isSameKeys(one: readonly string[], other: readonly string[]): boolean {
  return one.join() === other.join();
}

export function forEachAction<Value>(valueFor: (action: KeyAction) => Value): Readonly<Record<KeyAction, Value>> {
  return Object.fromEntries(ACTIONS.map((action) => [action, valueFor(action)])) as Record<KeyAction, Value>;
}

import { Refusal } from '../../core/refusal';
import {
  ACTIONS,
  ARROW_ACTIONS,
  actionOf,
  choicesOf,
  DEFAULT_KEYS,
  forEachAction,
  isArrow,
  isSameKeys,
  type KeyAction,
  type KeyChoices,
  type KeyMap,
  keyMapOf,
  whyReserved,
} from './keys';

export const KEY_ACTION_NAMES: Readonly<Record<KeyAction, string>> = {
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
  inspect: 'Inspector',
  step: 'Step one tick',
  stepBack: 'Step one tick back',
  stepSystem: 'Step one system',
  race: 'Race your best',
  newLevel: 'New level',
  copy: 'Copy link',
  share: 'Share',
  clip: 'Clip',
  wayOut: 'Way out',
  rewind: 'Rewind',
};

export type KeySlot = 0 | 1;

/** Their default keys were free in earlier releases, so any other action may take them. */
const GIVE_WAY: readonly KeyAction[] = ['inspect', 'stepBack', 'stepSystem', 'clip'];

/** Gives an action a first or second key. `label` is what the player sees on that key. */
export function rebind(keys: KeyMap, action: KeyAction, slot: KeySlot, code: string, label: string): KeyMap {
  const reason = whyReserved(action, code);
  if (reason) throw new Refusal(`${label || 'That key'} ${reason}. Choose another key.`);
  if (isArrow(code) && !ARROW_ACTIONS.includes(action)) {
    throw new Refusal(`${label} is kept for playing and for moving through the menus. Choose another key.`);
  }
  const owner = actionOf(keys, code);
  if (owner && owner !== action) {
    if (GIVE_WAY.includes(owner) && isSameKeys(keys[owner], DEFAULT_KEYS[owner])) {
      return rebind({ ...keys, [owner]: [] }, action, slot, code, label);
    }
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

/** Takes away one of an action's two keys. */
export function unbind(keys: KeyMap, action: KeyAction, slot: KeySlot): KeyMap {
  const codes = keys[action].filter((_, index) => index !== slot);
  if (codes.length === 0) throw new Refusal(`"${KEY_ACTION_NAMES[action]}" needs at least one key.`);
  return { ...keys, [action]: codes };
}

/** Takes a backup's keys for each action that the player hasn't changed here, unless another action has them. */
export function mergeKeys(own: KeyMap, imported: KeyChoices): { keys: KeyMap; leftOut: KeyAction[] } {
  const [ownChoices, offered] = [choicesOf(own), keyMapOf(imported)];
  // This includes an action that has no key there, because an older backup gave its default to another.
  const wanted = ACTIONS.filter(
    (action) => ![DEFAULT_KEYS, own].some((map) => isSameKeys(map[action], offered[action])),
  );
  let taken = wanted.filter((action) => !ownChoices[action]);
  // An action that is left out keeps its present keys, which can rule out another in turn.
  for (let count = -1; count !== taken.length; ) {
    count = taken.length;
    const kept = ACTIONS.filter((action) => !taken.includes(action)).flatMap((action) => own[action]);
    taken = taken.filter((action) => !offered[action].some((code) => kept.includes(code)));
  }
  return {
    keys: keyMapOf(choicesOf(forEachAction((action) => (taken.includes(action) ? offered : own)[action]))),
    leftOut: wanted.filter((action) => !taken.includes(action) && offered[action].length > 0),
  };
}

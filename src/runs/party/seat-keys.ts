import type { Control } from '../../core/input';
import { Refusal } from '../../core/refusal';
import { KEY_ACTION_NAMES } from '../input/edit-keys';
import { actionOf, type KeyAction, type KeyMap, whyReserved } from '../input/keys';

/** All that a seat can do. Four people have no room on one keyboard for more. */
export const SEAT_CONTROLS = ['left', 'right', 'action'] as const satisfies Control[];

export type SeatControl = (typeof SEAT_CONTROLS)[number];

/** Each seat's keys, by `event.code`. The first is seat 1's. */
export type SeatKeys = readonly Readonly<Record<SeatControl, string>>[];

export interface SeatKey {
  readonly seat: number;
  readonly control: SeatControl;
}

export const DEFAULT_SEAT_KEYS: SeatKeys = [
  { left: 'KeyA', right: 'KeyD', action: 'KeyW' },
  { left: 'ArrowLeft', right: 'ArrowRight', action: 'ArrowUp' },
  { left: 'KeyJ', right: 'KeyL', action: 'KeyI' },
  { left: 'Numpad4', right: 'Numpad6', action: 'Numpad8' },
];

/** These work during a party, so no seat can have their keys. */
const SHARED_ACTIONS: readonly KeyAction[] = ['pause', 'menu', 'mute', 'fullscreen'];

export function findSeatKey(keys: SeatKeys, code: string): SeatKey | undefined {
  const all = keys.flatMap((_, index) => SEAT_CONTROLS.map((control) => ({ seat: index + 1, control })));
  return all.find(({ seat, control }) => keys[seat - 1][control] === code);
}

/** Gives a seat another key. `label` is what is printed on it, and `pageKeys` are those of the settings. */
export function rebindSeat(keys: SeatKeys, wanted: SeatKey, code: string, label: string, pageKeys: KeyMap): SeatKeys {
  const reason = whyTaken(keys, wanted, code, pageKeys);
  if (reason) throw new Refusal(`${label || 'That key'} ${reason}. Choose another key.`);
  return keys.with(wanted.seat - 1, { ...keys[wanted.seat - 1], [wanted.control]: code });
}

/** Names a key of one of `seats` that the settings have given to something that works during a party. */
export function describeClash(
  keys: SeatKeys,
  seats: readonly number[],
  pageKeys: KeyMap,
  labelOf: (code: string) => string,
): string | null {
  for (const action of SHARED_ACTIONS) {
    for (const code of pageKeys[action]) {
      const owner = findSeatKey(keys, code);
      if (!owner || !seats.includes(owner.seat)) continue;
      return `${labelOf(code)} is Player ${owner.seat}'s key, and also the key for "${KEY_ACTION_NAMES[action]}". Choose Change keys.`;
    }
  }
  return null;
}

function whyTaken(keys: SeatKeys, { seat, control }: SeatKey, code: string, pageKeys: KeyMap): string | null {
  if (keys[seat - 1][control] === code) return null;
  if (code === 'Space') return 'is kept for starting a round';
  if (code === 'ArrowDown') return 'is kept for reaching the buttons';
  const owner = findSeatKey(keys, code);
  if (owner) return `is already Player ${owner.seat}'s key for "${KEY_ACTION_NAMES[owner.control]}"`;
  const action = actionOf(pageKeys, code);
  if (action && SHARED_ACTIONS.includes(action)) return `is already the key for "${KEY_ACTION_NAMES[action]}"`;
  return whyReserved(control, code);
}

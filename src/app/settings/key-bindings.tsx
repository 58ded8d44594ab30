import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../core/refusal';
import { KEY_ACTION_NAMES, type KeyAction, type KeyMap, rebind } from '../../records/keys';
import { Keys } from '../button';

interface KeyBindingsProps {
  readonly keys: KeyMap;
  labelOf(code: string): string;
  onChange(keys: KeyMap): void;
}

const SLOTS = [0, 1] as const;

export function KeyBindings({ keys, labelOf, onChange }: KeyBindingsProps): JSX.Element {
  const [waiting, setWaiting] = useState<string | null>(null);
  const [trouble, setTrouble] = useState('');

  const capture = (event: KeyboardEvent, action: KeyAction, slot: 0 | 1): void => {
    if (event.code === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    setWaiting(null);
    if (event.code === 'Escape' && action !== 'pause') return;
    try {
      onChange(rebind(keys, action, slot, event.code, labelOf(event.code)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setTrouble(error.message);
    }
  };

  return (
    <div class="stack">
      <h2>Keys</h2>
      <p class={trouble ? 'danger explanation' : 'muted explanation'} aria-live="polite">
        {trouble || (waiting ? 'Press the new key, or Tab to keep the old one.' : 'Choose a key to change it.')}
      </p>
      <div class="bindings">
        {(Object.entries(KEY_ACTION_NAMES) as [KeyAction, string][]).map(([action, name]) => (
          <div key={action}>
            <span class="muted">{name}</span>
            {SLOTS.map((slot) => {
              const isWaiting = waiting === action + slot;
              const label = keys[action][slot] && labelOf(keys[action][slot]);
              return (
                <button
                  key={slot}
                  type="button"
                  aria-label={`${name}, key ${slot + 1}: ${label || 'none'}`}
                  aria-pressed={isWaiting}
                  onClick={({ currentTarget }) => {
                    currentTarget.focus();
                    setTrouble('');
                    setWaiting(isWaiting ? null : action + slot);
                  }}
                  onKeyDown={(event) => isWaiting && capture(event, action, slot)}
                  // Or Space, once bound, would press the button again as it comes up.
                  onKeyUp={(event) => event.preventDefault()}
                  onBlur={() => setWaiting((now) => (now === action + slot ? null : now))}
                >
                  {label && !isWaiting ? <Keys keys={[label]} /> : isWaiting ? '?' : '-'}
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../core/refusal';
import type { KeyLabels } from '../../platform/key-labels';
import { KEY_ACTION_NAMES, type KeySlot, rebind, unbind } from '../../runs/input/edit-keys';
import { ACTIONS, DEFAULT_KEYS, type KeyAction, type KeyMap } from '../../runs/input/keys';
import { Button } from '../../ui/button';
import { Keys } from '../../ui/keys';
import { ConfirmButton } from '../../ui/popup';
import { useKeyCapture } from '../../ui/use-keys';

interface KeyBindingsProps {
  readonly keys: KeyMap;
  readonly keyLabels: KeyLabels;
  onChange(keys: KeyMap): void;
}

interface EditedKey {
  readonly action: KeyAction;
  readonly slot: KeySlot;
}

const SLOTS = [0, 1] as const;

export function KeyBindings({ keys, keyLabels, onChange }: KeyBindingsProps): JSX.Element {
  const [editing, setEditing] = useState<EditedKey | null>(null);
  const [refusal, setRefusal] = useState('');
  const edit = (edited: EditedKey | null): void => {
    setRefusal('');
    setEditing(edited);
  };
  const change = (changed: KeyMap): void => {
    edit(null);
    onChange(changed);
  };

  const takeKey = ({ action, slot }: EditedKey, code: string): void => {
    try {
      if (code === 'Escape' && action !== 'pause') edit(null);
      else change(rebind(keys, action, slot, code, keyLabels.of(code)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setEditing(null);
      setRefusal(error.message);
    }
  };
  useKeyCapture(editing, takeKey);

  const keyButton = (action: KeyAction, slot: KeySlot): JSX.Element => {
    const label = keys[action][slot] && keyLabels.of(keys[action][slot]);
    const isEditing = editing?.action === action && editing.slot === slot;
    return (
      <Button
        key={slot}
        label={isEditing ? '?' : label ? '' : '+'}
        name={`${KEY_ACTION_NAMES[action]}, key ${slot + 1}: ${label || 'none'}`}
        isChosen={isEditing}
        onPress={(button) => {
          button.focus();
          edit(isEditing ? null : { action, slot });
        }}
      >
        {label && !isEditing && <Keys keys={[label]} />}
      </Button>
    );
  };

  return (
    <div class="stack">
      <div class="row keys-heading">
        <h2>Keys</h2>
        <ConfirmButton
          label="Reset keys"
          question="Put every key back as it was at first?"
          yes="Yes, reset keys"
          no="No, keep them"
          onConfirm={() => change(DEFAULT_KEYS)}
        />
      </div>
      <p class={refusal ? 'danger explanation' : 'muted explanation'} aria-live="polite">
        {refusal || instructionFor(editing)}
      </p>
      <div class="bindings" onFocusOut={() => setEditing(null)}>
        {ACTIONS.map((action) => (
          <div key={action}>
            <span class={keys[action].length > 0 ? 'muted' : 'danger'}>{KEY_ACTION_NAMES[action]}</span>
            {SLOTS.map((slot) => keyButton(action, slot))}
            {keys[action].length > 1 && (
              <Button
                label="×"
                name={`${KEY_ACTION_NAMES[action]}, remove key 2`}
                onPress={(button) => {
                  // This button is about to go.
                  (button.previousElementSibling as HTMLElement).focus();
                  change(unbind(keys, action, 1));
                }}
              />
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

function instructionFor(editing: EditedKey | null): string {
  if (!editing) return 'Choose a key to change it. + adds a second key, and × removes it.';
  // Escape is a key that Pause can have.
  const cancel = editing.action === 'pause' ? 'Tab' : 'Esc';
  return `Press the new key for "${KEY_ACTION_NAMES[editing.action]}", or ${cancel} to leave it as it is.`;
}

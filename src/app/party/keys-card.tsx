import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../../core/refusal';
import { KEY_ACTION_NAMES } from '../../runs/input/edit-keys';
import { rebindSeat, SEAT_CONTROLS, type SeatKey } from '../../runs/party/seat-keys';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Keys } from '../../ui/keys';
import { useKeyCapture } from '../../ui/use-keys';
import { SEAT_NUMBERS } from './seating';
import { type PartyProps, SeatNumber } from './view-parts';

/** Every seat's keys. They last as long as the party does. */
export function KeysCard({ party, keyLabels, settings, onDone }: PartyProps & { onDone(): void }): JSX.Element {
  const { keys } = party.seating;
  const [editing, setEditing] = useState<SeatKey | null>(null);
  const [refusal, setRefusal] = useState('');
  useKeyCapture(editing, (wanted, code) => {
    try {
      if (code !== 'Escape') {
        keys.value = rebindSeat(keys.value, wanted, code, keyLabels.of(code), settings.current.value.keys);
      }
      edit(null);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error.message);
    }
  });
  const edit = (key: SeatKey | null): void => {
    setRefusal('');
    setEditing(key);
  };

  const keyButton = (key: SeatKey): JSX.Element => {
    const label = keyLabels.of(keys.value[key.seat - 1][key.control]);
    const isEditing = editing?.seat === key.seat && editing.control === key.control;
    return (
      <Button
        key={key.control}
        label={isEditing ? '?' : ''}
        name={`Player ${key.seat}, ${KEY_ACTION_NAMES[key.control]}: ${label}`}
        class="grid-key"
        isChosen={isEditing}
        onPress={(button) => {
          button.focus();
          edit(isEditing ? null : key);
        }}
      >
        {!isEditing && <Keys keys={[label]} />}
      </Button>
    );
  };

  return (
    <Card title="Party keys" class="party-keys">
      <p class={refusal ? 'danger' : 'muted'} aria-live="polite">
        {refusal || (editing ? 'Press the new key, or Esc to leave it as it is.' : 'Choose a key to change it.')}
      </p>
      <div class="grid" onFocusOut={() => setEditing(null)}>
        <span />
        {SEAT_CONTROLS.map((control) => (
          <span key={control}>{KEY_ACTION_NAMES[control]}</span>
        ))}
        {SEAT_NUMBERS.map((seat) => [
          <SeatNumber key="number" seat={seat} />,
          ...SEAT_CONTROLS.map((control) => keyButton({ seat, control })),
        ])}
      </div>
      <Button label="Done" command="back" isDefault onPress={onDone} />
    </Card>
  );
}

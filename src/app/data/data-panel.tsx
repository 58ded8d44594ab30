import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NAME_LENGTH } from '../../records/settings';
import { Button, Buttons } from '../button';
import { Field, Panel } from './panel';

interface DataProps {
  readonly name: string;
  onRename(name: string): void;
  onExport(): void;
  onImport(): void;
  onErase(): void;
  onClose(): void;
}

export function DataPanel({ name, onRename, onExport, onImport, onErase, onClose }: DataProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const erase = (): void => {
    setAsking(false);
    onErase();
  };
  return (
    <Panel title="Your data" onClose={onClose}>
      <p>Everything stays in this browser. Nothing is sent anywhere.</p>
      <Field label="Your name">
        <input
          type="text"
          aria-label="Your name"
          dir="auto"
          autocomplete="off"
          maxLength={NAME_LENGTH}
          value={name}
          onInput={({ currentTarget }) => onRename(currentTarget.value)}
        />
      </Field>
      <p class="muted aside">Optional. It goes on the ranking rows of your next runs.</p>
      <Field label="Backup">
        <Buttons
          choices={[
            { label: 'Save a backup', onPress: onExport },
            { label: 'Import a backup', onPress: onImport },
          ]}
        />
      </Field>
      <p class="muted aside">One file with all runs, courses and settings. Importing adds to what is here.</p>
      <Field label="Erase">
        <div class="row">
          <Button label={isAsking ? 'No, keep it' : 'Erase everything'} onPress={() => setAsking(!isAsking)} />
          {isAsking && <Button label="Yes, erase" onPress={erase} />}
        </div>
      </Field>
      <p class={isAsking ? 'danger aside' : 'muted aside'} aria-live="polite">
        {isAsking
          ? "Erase every run, course and setting? This can't be undone."
          : "Only the arcade's own data, and it asks first."}
      </p>
    </Panel>
  );
}

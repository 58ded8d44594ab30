import type { JSX } from 'preact';
import type { Needs } from '../../page/services';
import { useAnswer } from '../../page/use-answer';
import { chooseFile } from '../../platform/file-picker';
import { SETTINGS_NOT_SAVED } from '../../platform/settings-store';
import { isStoragePersistent } from '../../platform/storage/persistence';
import { fitsAsName } from '../../records/settings';
import { Buttons } from '../../ui/button';
import { Field, Panel } from '../../ui/panel';
import { ConfirmButton } from '../../ui/popup';
import { TextField } from '../../ui/text-field';
import { type DataServices, eraseEverything, exportBackup, importBackup } from './backups';

export function DataPanel(services: DataServices & Needs<'navigation'>): JSX.Element {
  const { settings, notices, navigation } = services;
  const isPersistent = useAnswer(notices, isStoragePersistent, []);
  const isBusy = notices.work.value.length > 0;
  return (
    <Panel title="Your data" onClose={() => navigation.closePanel()}>
      <p>Everything stays in this browser. Nothing is sent anywhere.</p>
      <Field label="Your name">
        <TextField
          aria-label="Your name"
          fits={fitsAsName}
          value={settings.current.value.name}
          onText={(name) => settings.change({ name }) || notices.warn(SETTINGS_NOT_SAVED)}
        />
      </Field>
      <p class="muted aside">Optional. It goes on your next runs, and into the links that you share.</p>
      <Field label="Backup">
        <Buttons
          choices={[
            // A second press while one is under way would save the file twice.
            { label: 'Save a backup', onPress: () => isBusy || notices.guard(() => exportBackup(services)) },
            {
              label: 'Import a backup',
              onPress: () => chooseFile((file) => notices.guard(() => importBackup(services, file))),
            },
          ]}
        />
      </Field>
      <p class="muted aside">
        One file with all runs, courses, challenges and settings. Importing adds to what is here.
      </p>
      <Field label="Erase">
        <div class="row">
          <ConfirmButton
            label="Erase everything"
            question="Erase every run, course, challenge and setting? This can't be undone."
            yes="Yes, erase"
            no="No, keep it"
            onConfirm={() => notices.guard(() => eraseEverything(services))}
          />
        </div>
      </Field>
      <p class="muted aside">Only the arcade's own data, and it asks first.</p>
      {isPersistent === false && (
        <p>
          This browser hasn't promised to keep your data. Safari deletes it after seven days without a visit, and others
          may when space runs short. Save a backup now and then, or install the arcade and import one there.
        </p>
      )}
    </Panel>
  );
}

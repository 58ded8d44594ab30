import type { JSX } from 'preact';
import { type Settings, SPEEDS } from '../../records/settings';
import { Button, Buttons, Options } from '../button';
import { KeyBindings } from './key-bindings';
import { Field, Panel } from './panel';

interface SettingsProps {
  readonly settings: Settings;
  labelOf(code: string): string;
  onChange(change: Partial<Settings>): void;
  onReset(): void;
  onFullScreen(): void;
  onClose(): void;
}

const THEMES = [
  ['dark', 'Dark'],
  ['light', 'Light'],
  ['contrast', 'High contrast'],
] as const;
const MOTIONS = [
  ['system', 'As the system'],
  ['reduced', 'Reduced'],
  ['full', 'Full'],
] as const;
const VOLUMES = [
  ['effectsVolume', 'Effects'],
  ['musicVolume', 'Music'],
] as const;

export function SettingsPanel({
  settings,
  labelOf,
  onChange,
  onReset,
  onFullScreen,
  onClose,
}: SettingsProps): JSX.Element {
  const speeds = SPEEDS.map((speed) => [speed, `${speed}%`] as const);
  return (
    <Panel title="Settings" onClose={onClose}>
      <div class="columns">
        <div class="stack">
          <h2>Play, look and sound</h2>
          <Field label="Game speed">
            <Options
              label="Game speed"
              options={speeds}
              chosen={settings.speed}
              onChoose={(speed) => onChange({ speed })}
            />
          </Field>
          <p class="muted aside">Each speed has its own records. It applies from the next run.</p>
          <Field label="Theme">
            <Options label="Theme" options={THEMES} chosen={settings.theme} onChoose={(theme) => onChange({ theme })} />
          </Field>
          <Field label="Motion">
            <Options
              label="Motion"
              options={MOTIONS}
              chosen={settings.motion}
              onChoose={(motion) => onChange({ motion })}
            />
          </Field>
          <Field label="Sound">
            <Options
              label="Sound"
              options={[
                [false, 'On'],
                [true, 'Muted'],
              ]}
              chosen={settings.muted}
              onChoose={(muted) => onChange({ muted })}
            />
          </Field>
          {VOLUMES.map(([key, label]) => (
            <Field key={key} label={label}>
              <div class="row seek">
                <input
                  type="range"
                  aria-label={`${label} volume`}
                  min={0}
                  max={100}
                  step={10}
                  value={settings[key]}
                  onInput={({ currentTarget }) => onChange({ [key]: currentTarget.valueAsNumber })}
                />
                <span class="figure">{settings[key]}%</span>
              </div>
            </Field>
          ))}
          <Field label="Window">
            <Buttons choices={[{ label: 'Full screen', onPress: onFullScreen }]} />
          </Field>
          <Field label="Defaults">
            <div class="row">
              <Button label="Reset settings" onPress={onReset} />
            </div>
          </Field>
        </div>
        <KeyBindings keys={settings.keys} labelOf={labelOf} onChange={(keys) => onChange({ keys })} />
      </div>
    </Panel>
  );
}

import type { JSX } from 'preact';
import type { Needs } from '../../page/services';
import { SETTINGS_NOT_SAVED } from '../../platform/settings-store';
import { canVibrate } from '../../platform/vibration';
import { canGoFullScreen, toggleFullScreen } from '../../platform/window';
import { type Settings, SPEEDS } from '../../records/settings';
import { Button } from '../../ui/button';
import { Options } from '../../ui/options';
import { Field, Panel } from '../../ui/panel';
import { ConfirmButton } from '../../ui/popup';
import { KeyBindings } from './key-bindings';
import './settings.css';

type SettingsProps = Needs<'settings' | 'keyLabels' | 'notices' | 'speaker' | 'navigation'>;

type Labelled<Value> = readonly (readonly [value: Value, label: string])[];

export function SettingsPanel({ settings, keyLabels, notices, speaker, navigation }: SettingsProps): JSX.Element {
  const current = settings.current.value;
  const hasTouch = navigator.maxTouchPoints > 0;
  const change = (changed: Partial<Settings>): void => {
    if (!settings.change(changed)) notices.warn(SETTINGS_NOT_SAVED);
    if ('effectsVolume' in changed) speaker.play('select');
  };

  const choice = <Name extends keyof Settings>(
    name: Name,
    label: string,
    options: Labelled<Settings[Name]>,
  ): JSX.Element => (
    <Field label={label}>
      <Options label={label} options={options} chosen={current[name]} onChoose={(value) => change({ [name]: value })} />
    </Field>
  );
  const volume = (name: 'effectsVolume' | 'musicVolume', label: string): JSX.Element => (
    <Field label={label}>
      <div class="row volume">
        <input
          type="range"
          aria-label={`${label} volume`}
          min={0}
          max={100}
          step={10}
          value={current[name]}
          onInput={({ currentTarget }) => change({ [name]: currentTarget.valueAsNumber })}
        />
        <span>{`${current[name]}%`}</span>
      </div>
    </Field>
  );

  return (
    <Panel title="Settings" isWide onClose={() => navigation.closePanel()}>
      <div class="columns">
        <div class="stack">
          <h2>Play, look and sound</h2>
          {choice(
            'speed',
            'Game speed',
            SPEEDS.map((speed) => [speed, `${speed}%`]),
          )}
          <p class="muted aside">Each speed has its own records. It applies from the next run.</p>
          {choice('theme', 'Theme', [
            ['dark', 'Dark'],
            ['light', 'Light'],
            ['contrast', 'High contrast'],
          ])}
          {choice('motion', 'Motion', [
            ['system', 'As the system'],
            ['reduced', 'Reduced'],
            ['full', 'Full'],
          ])}
          {choice('ghosts', 'Ghosts', [
            ['all', 'All'],
            ['next', 'Next to beat'],
            ['none', 'None'],
          ])}
          {hasTouch &&
            choice('steering', 'Steering', [
              ['drag', 'Drag'],
              ['sides', 'Side buttons'],
            ])}
          {hasTouch &&
            canVibrate() &&
            choice('vibration', 'Vibration', [
              [true, 'On'],
              [false, 'Off'],
            ])}
          {choice('muted', 'Sound', [
            [false, 'On'],
            [true, 'Muted'],
          ])}
          {volume('effectsVolume', 'Effects')}
          {volume('musicVolume', 'Music')}
          <div class="row settings-actions">
            {canGoFullScreen() && <Button label="Full screen" onPress={() => notices.guard(toggleFullScreen)} />}
            <ConfirmButton
              label="Reset settings"
              question="Put every setting and key back as it was at first? Your name and runs stay."
              yes="Yes, reset"
              no="No, keep them"
              onConfirm={() => {
                settings.reset();
                notices.tell('Settings are back to their defaults');
              }}
            />
            <a href="licences/index.html" target="_blank" rel="noopener">
              Licences
            </a>
          </div>
        </div>
        <KeyBindings keys={current.keys} keyLabels={keyLabels} onChange={(keys) => change({ keys })} />
      </div>
    </Panel>
  );
}

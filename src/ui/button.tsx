import type { JSX } from 'preact';
import type { KeyAction } from '../records/keys';

/** Names what to press for an action, on the device in use. */
export type KeysFor = (action: KeyAction | 'confirm') => readonly string[];

export interface Choice {
  readonly label: string;
  readonly keys?: readonly string[];
  onPress(): void;
}

interface ButtonProps extends Choice {
  /** Takes focus when its screen opens, and answers Space and Enter when nothing has focus. */
  readonly isDefault?: boolean;
  readonly isChosen?: boolean;
  /** A fuller name for screen readers, where the label leans on its surroundings. */
  readonly name?: string;
}

export function Button({ label, keys, onPress, isDefault, isChosen, name }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      data-default={isDefault ? '' : undefined}
      aria-pressed={isChosen}
      aria-label={name}
      onClick={() => onPress()}
    >
      {label}
      {keys?.[0] && (
        <span aria-hidden="true">
          <Keys keys={keys.slice(0, 1)} />
        </span>
      )}
    </button>
  );
}

export function Buttons({ choices }: { readonly choices: readonly Choice[] }): JSX.Element {
  return (
    <div class="row">
      {choices.map((choice, place) => (
        <Button key={place} {...choice} />
      ))}
    </div>
  );
}

interface OptionsProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly chosen: Value;
  onChoose(value: Value): void;
}

/** One choice among a few, as a row of buttons that a pad or a finger can work too. */
export function Options<Value>({ label, options, chosen, onChoose }: OptionsProps<Value>): JSX.Element {
  return (
    <fieldset class="row" aria-label={label}>
      {options.map(([value, text]) => (
        <Button key={text} label={text} isChosen={value === chosen} onPress={() => onChoose(value)} />
      ))}
    </fieldset>
  );
}

/** The font has no sideways arrows, so its upward one is turned. */
const SIDEWAYS: Readonly<Record<string, string>> = { '←': 'left', '→': 'right' };

export function Keys({ keys }: { readonly keys: readonly string[] }): JSX.Element {
  return (
    <>
      {keys.map((key) => (
        <kbd key={key}>
          {key in SIDEWAYS ? (
            <span class={`turned ${SIDEWAYS[key]}`} role="img" aria-label={`${SIDEWAYS[key]} arrow`}>
              ↑
            </span>
          ) : (
            key
          )}
        </kbd>
      ))}
    </>
  );
}

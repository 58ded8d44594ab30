import type { JSX } from 'preact';
import { Button } from './button';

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
      {options.map(([value, text], index) => (
        <Button key={index} label={text} isChosen={value === chosen} onPress={() => onChoose(value)} />
      ))}
    </fieldset>
  );
}

import type { ComponentProps, JSX } from 'preact';
import { cutToFit } from '../core/characters';

/** The key code of a press that an input method has used. */
const COMPOSING = 229;

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'type' | 'role' | 'onInput' | 'onKeyDown'> {
  /** In place of `maxLength`, which would cut a flag or a skin tone in two. */
  fits?(text: string): boolean;
  onText?(text: string): void;
  /** Enter or Escape was pressed, and not to work an input method. */
  onEnd?(field: HTMLInputElement, key: 'Enter' | 'Escape'): void;
}

/** One line of a player's text, in any script. */
export function TextField({ fits = () => true, onText, onEnd, ...attributes }: TextFieldProps): JSX.Element {
  const keepWithinLimit = (field: HTMLInputElement): void => {
    // The caret stands after what was just added, so that is what gets cut.
    const caret = field.selectionEnd ?? field.value.length;
    const kept = cutToFit(field.value.slice(0, caret), (start) => fits(start + field.value.slice(caret)));
    if (kept.length < caret) field.setRangeText('', kept.length, caret, 'end');
    onText?.(field.value);
  };
  return (
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      {...attributes}
      onInput={({ currentTarget, isComposing }) =>
        // Changing the field would break off the input method's word.
        isComposing ? onText?.(cutToFit(currentTarget.value, fits)) : keepWithinLimit(currentTarget)
      }
      onCompositionEnd={({ currentTarget }) => keepWithinLimit(currentTarget)}
      onKeyDown={(event) => {
        const { key, currentTarget } = event;
        // Safari ends the composition before it reports the key that did so, and only the key code still tells.
        const isComposing = event.isComposing || event.keyCode === COMPOSING;
        const isEnd = key === 'Enter' || key === 'Escape';
        if (!isComposing && !(isEnd && onEnd)) return;
        event.stopPropagation();
        if (isEnd && !event.isComposing) event.preventDefault();
        if (isEnd && !isComposing) onEnd?.(currentTarget, key);
      }}
    />
  );
}

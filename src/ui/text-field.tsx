import type { ComponentProps, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { cutToFit } from '../core/characters';
import { useKeys } from './use-keys';

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'type' | 'role' | 'onInput'> {
  /** In place of `maxLength`, which would cut a flag or a skin tone in two. */
  fits?(text: string): boolean;
  onText?(text: string): void;
  /** Enter or Escape was pressed, and not to work an input method. */
  onEnd?(field: HTMLInputElement, key: 'Enter' | 'Escape'): void;
}

/** One line of a player's text, in any script. */
export function TextField({ fits = () => true, onText, onEnd, ...attributes }: TextFieldProps): JSX.Element {
  const ownId = useId();
  const { id = ownId } = attributes;
  useKeys(({ key, target }) => {
    const isEnd = (key === 'Enter' || key === 'Escape') && target instanceof HTMLInputElement && target.id === id;
    if (isEnd) onEnd?.(target, key);
    return isEnd && onEnd !== undefined;
  });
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
      id={id}
      onInput={({ currentTarget, isComposing }) =>
        // Changing the field would break off the input method's word.
        isComposing ? onText?.(cutToFit(currentTarget.value, fits)) : keepWithinLimit(currentTarget)
      }
      onCompositionEnd={({ currentTarget }) => keepWithinLimit(currentTarget)}
    />
  );
}

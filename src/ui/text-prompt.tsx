import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';
import { TextField, type TextFieldProps } from './text-field';
import './text-prompt.css';

interface PromptProps {
  readonly label: string;
  readonly hint: string;
  /** The label of the button that answers. */
  readonly action: string;
  readonly field: TextFieldProps;
  onAnswer(text: string): void;
  onCancel(): void;
}

/** A modal box that asks for one line of text. */
export function TextPrompt({ label, hint, action, field, onAnswer, onCancel }: PromptProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const box = dialog.current;
    box?.showModal();
    input.current?.select();
    // Closing, unlike removal, gives focus back.
    return () => box?.close();
  }, []);
  const answer = (event?: Event): void => {
    event?.preventDefault();
    onAnswer(input.current?.value ?? '');
  };
  return (
    <dialog ref={dialog} class="popup text-prompt" aria-labelledby={id} onClose={onCancel}>
      <form onSubmit={answer}>
        <label id={id} for={`${id}-field`}>
          {label}
        </label>
        <TextField ref={input} id={`${id}-field`} {...field} />
        <p class="muted" aria-live="polite">
          {hint}
        </p>
        <div class="row">
          <Button label={action} isDefault onPress={() => answer()} />
          <Button label="Cancel" command="back" onPress={onCancel} />
        </div>
      </form>
    </dialog>
  );
}

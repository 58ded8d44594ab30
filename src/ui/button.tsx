import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { FocusedButton } from './focus';
import { type Command, KeyNames, Keys } from './keys';

export interface Choice {
  readonly label: string;
  /** Its key is shown on the button, and presses it. */
  readonly command?: Command;
  /** A fuller name for screen readers, where the label leans on its surroundings. */
  readonly name?: string;
  readonly isDisabled?: boolean;
  onPress(): void;
}

/** A list in which `condition && choice` leaves a choice out. */
export type Choices = readonly (Choice | false | null | undefined)[];

export interface ButtonProps extends Omit<Choice, 'onPress'> {
  /** Takes focus when its card opens, and is marked while no other button has focus. */
  readonly isDefault?: boolean;
  /** A card's one large button, which is also its default. While it is marked, the game hears the keys first. */
  readonly isMain?: boolean;
  readonly isChosen?: boolean;
  readonly description?: string;
  readonly hasPopup?: boolean;
  readonly class?: string;
  /** Shown after the label. */
  readonly children?: ComponentChildren;
  onPress(button: HTMLElement): void;
  /** Focus or the mouse has come to it. */
  onPoint?(): void;
}

/** One button at a time is marked: it is highlighted, it is labelled Space, and Space presses it. */
export function Button(props: ButtonProps): JSX.Element {
  const { label, command, isMain = false, isDefault = isMain } = props;
  const keysFor = useContext(KeyNames);
  const focused = useContext(FocusedButton);
  const button = useRef<HTMLButtonElement>(null);
  // Browsers send no event when a focused button is removed or disabled.
  useLayoutEffect(() => {
    const element = button.current;
    return () => {
      if (focused.peek() === element) focused.value = null;
    };
  }, [props.isDisabled]);
  const isMarked = focused.value ? focused.value === button.current : isDefault;
  return (
    <button
      ref={button}
      type="button"
      class={`${props.class ?? ''}${isMarked ? ' marked' : ''}`}
      disabled={props.isDisabled}
      data-default={isDefault ? '' : undefined}
      data-main={isMain ? '' : undefined}
      data-command={command}
      aria-pressed={props.isChosen}
      aria-haspopup={props.hasPopup ? 'dialog' : undefined}
      aria-label={props.name}
      aria-description={props.description}
      // A click leaves the mark where it is, or the next Space would repeat the click.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => props.onPress(currentTarget)}
      onFocus={props.onPoint}
      onMouseMove={props.onPoint}
    >
      {label}
      {props.children}
      {command && (
        <span aria-hidden="true">
          <Keys keys={keysFor(command).slice(0, 1)} />
        </span>
      )}
      {isMarked && (
        <span class="confirm-key" aria-hidden="true">
          <Keys keys={keysFor('confirm')} />
        </span>
      )}
    </button>
  );
}

export function offered(choices: Choices): Choice[] {
  return choices.filter((choice) => !!choice);
}

export function Buttons(props: { readonly choices: Choices; readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="row">
      {props.choices.map((choice, index) => choice && <Button key={index} {...choice} />)}
      {props.children}
    </div>
  );
}

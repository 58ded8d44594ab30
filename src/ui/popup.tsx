import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../core/units';
import { Button, type Choice, type Choices, offered } from './button';
import { Shortcut } from './keys';

const GAP_PIXELS = 6;

interface PopupProps {
  readonly label: string;
  readonly opener: HTMLElement;
  readonly children: ComponentChildren;
  /** Unlike a question, a menu closes at a click outside it, or at a key of its card. */
  readonly isMenu?: boolean;
  onClose(): void;
}

/** A small modal box. It never covers its opener, so the second click of a double click can't land in it. */
function Popup({ label, opener, children, isMenu, onClose }: PopupProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const box = dialog.current as HTMLDialogElement;
    box.showModal();
    const { top, bottom, left, width } = opener.getBoundingClientRect();
    const [above, below] = [top - GAP_PIXELS, innerHeight - bottom - GAP_PIXELS];
    const goesBelow = below >= Math.min(box.offsetHeight, above);
    box.style.maxHeight = `${goesBelow ? below : above}px`;
    box.style.top = `${goesBelow ? bottom + GAP_PIXELS : above - box.offsetHeight}px`;
    box.style.left = `${clamp(left + (width - box.offsetWidth) / 2, 0, innerWidth - box.offsetWidth)}px`;
    // Closing, unlike removal, gives focus back.
    return () => box.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Shortcut is its key.
    <dialog
      ref={dialog}
      class="popup"
      aria-label={label}
      data-menu={isMenu ? '' : undefined}
      onClose={onClose}
      onClick={({ target, detail }) => target === dialog.current && detail < 2 && isMenu && onClose()}
    >
      <div>{children}</div>
      <Shortcut command="back" onPress={onClose} />
    </dialog>
  );
}

interface ActionMenuProps extends Pick<Choice, 'label' | 'name'> {
  readonly choices: Choices;
}

/** One button that opens a list of actions. Their keys work whether it is open or not. */
export function ActionMenu({ label, name, choices }: ActionMenuProps): JSX.Element {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const close = (): void => setOpener(null);
  return (
    <>
      <Button label={label} name={name} hasPopup onPress={setOpener} />
      {offered(choices).map(({ command, onPress }) => command && <Shortcut key={command} {...{ command, onPress }} />)}
      {opener && (
        <Popup label={name ?? label} opener={opener} isMenu onClose={close}>
          {offered(choices).map((choice, index) => (
            <Button
              key={index}
              {...choice}
              onPress={() => {
                close();
                choice.onPress();
              }}
            />
          ))}
        </Popup>
      )}
    </>
  );
}

interface ConfirmProps extends Pick<Choice, 'label' | 'name'> {
  readonly question: string;
  readonly yes: string;
  readonly no: string;
  onConfirm(): void;
}

/** A button for what can't be undone. It asks first, with focus on the answer that keeps things as they are. */
export function ConfirmButton({ label, name, question, yes, no, onConfirm }: ConfirmProps): JSX.Element {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const close = (): void => setOpener(null);
  return (
    <>
      <Button label={label} name={name} hasPopup onPress={setOpener} />
      {opener && (
        <Popup label={question} opener={opener} onClose={close}>
          <p class="danger">{question}</p>
          <div class="row">
            <Button label={no} onPress={close} />
            <Button
              label={yes}
              onPress={() => {
                close();
                onConfirm();
              }}
            />
          </div>
        </Popup>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../core/units';
import { Button, type Choice, type Choices, offered } from './button';
import { Shortcut } from './keys';

import './styles/popup.css';

const GAP_PIXELS = 6;

/** It opens in place of the menu that it is in. */
interface Submenu {
  readonly label: string;
  readonly items: Choices;
}

export type MenuItems = readonly (Choices[number] | Submenu)[];

interface PopupButtonProps extends Pick<Choice, 'label' | 'name'> {
  /** Names the box for screen readers. */
  readonly title: string;
  /** Unlike a question, a menu closes at a click outside it, or at a key of its card. */
  readonly isMenu?: boolean;
  /** Any choice closes the box. */
  readonly choices: MenuItems;
  onOpen?(): void;
}

/** A button that opens a small modal box of choices. */
function PopupButton({ label, name, onOpen, ...popup }: PopupButtonProps): JSX.Element {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const open = (button: HTMLElement): void => {
    onOpen?.();
    setOpener(button);
  };
  return (
    <>
      <Button label={label} name={name} hasPopup onPress={open} />
      {opener && <Popup {...popup} opener={opener} onClose={() => setOpener(null)} />}
    </>
  );
}

interface PopupProps extends Omit<PopupButtonProps, 'label' | 'name'> {
  readonly opener: HTMLElement;
  onClose(): void;
}

/** It never covers its opener, so the second click of a double click can't land in it. */
function Popup({ title, opener, choices, isMenu, onClose }: PopupProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [submenu, setSubmenu] = useState<Submenu | null>(null);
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
  }, [submenu]);
  const choose = (item: Choice | Submenu): void => {
    if ('items' in item) setSubmenu(item);
    else {
      onClose();
      item.onPress();
    }
  };
  const buttons = (submenu?.items ?? choices).map(
    (item) => item && <Button key={item.label} {...item} hasPopup={'items' in item} onPress={() => choose(item)} />,
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the Shortcut is its key.
    <dialog
      ref={dialog}
      class="popup"
      aria-label={submenu?.label ?? title}
      data-menu={isMenu ? '' : undefined}
      // A box that was closed only to show a submenu is open again by now.
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onClick={({ target, detail }) => target === dialog.current && detail < 2 && isMenu && onClose()}
    >
      <div>
        {!isMenu && <p class="danger">{title}</p>}
        {isMenu ? buttons : <div class="row">{buttons}</div>}
      </div>
      <Shortcut command="back" onPress={onClose} />
    </dialog>
  );
}

type ActionMenuProps = Omit<PopupButtonProps, 'title' | 'isMenu'>;

/** One button that opens a list of actions. Their keys work whether it is open or not. */
export function ActionMenu(props: ActionMenuProps): JSX.Element {
  const { label, name, choices } = props;
  const actions = offered(choices.flatMap((item) => (item && 'items' in item ? item.items : item)));
  return (
    <>
      <PopupButton {...props} title={name ?? label} isMenu />
      {actions.map(({ command, onPress }) => command && <Shortcut key={command} {...{ command, onPress }} />)}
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
  const choices = [
    { label: no, onPress() {} },
    { label: yes, onPress: onConfirm },
  ];
  return <PopupButton label={label} name={name} title={question} choices={choices} />;
}

import { createContext, type JSX } from 'preact';
import type { KeyAction } from '../runs/input/keys';

/** What a key can ask for: an action that the player can rebind, pressing the marked button, or going back. */
export type Command = KeyAction | 'confirm' | 'back';

/** Names the keys of a command on the device in use. It reads signals, so whatever calls it stays current. */
export const KeyNames = createContext<(command: Command) => readonly string[]>(() => []);

/** The font has no sideways arrows, so its upward one is turned. */
const SIDEWAYS: Readonly<Record<string, string>> = { '←': 'left', '→': 'right' };

export function Keys({ keys }: { readonly keys: readonly string[] }): JSX.Element {
  return (
    <>
      {keys.map((key) => (
        <kbd key={key} translate={false}>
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

/** A key that has no button. Like a button's key, it works while its layer of the page is on top. */
export function Shortcut({ command, onPress }: { readonly command: Command; onPress(): void }): JSX.Element {
  // biome-ignore lint/a11y: never shown or focused; only `pressShortcut` clicks it.
  return <span hidden data-command={command} onClick={() => onPress()} />;
}

import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Keyboard, KeyHandler } from '../platform/keyboard';

export const KeyboardContext = createContext<Keyboard | null>(null);

/** While the component is up, `handler` hears each key before the page's controls do. */
export function useKeys(handler: KeyHandler): void {
  const keyboard = useContext(KeyboardContext);
  useLayoutEffect(() => keyboard?.hearFirst(handler));
}

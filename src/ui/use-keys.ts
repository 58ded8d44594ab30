import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Keyboard, KeyHandler } from '../platform/keyboard';

export const KeyboardContext = createContext<Keyboard | null>(null);

/** While the component is up, `handler` hears each key before the page's controls do. */
export function useKeys(handler: KeyHandler): void {
  const keyboard = useContext(KeyboardContext);
  useLayoutEffect(() => keyboard?.hearFirst(handler));
}

/** While `wanted` is being given a key, `onKey` takes the next press before the rest of the page can hear it. */
export function useKeyCapture<Wanted>(wanted: Wanted | null, onKey: (wanted: Wanted, code: string) => void): void {
  useKeys(({ code, repeat, ctrlKey, metaKey, altKey }) => {
    if (!wanted || code === 'Tab' || ctrlKey || metaKey || altKey) return false;
    if (!repeat) onKey(wanted, code);
    return true;
  });
}

import type { KeyTool } from './tools';

const SHORT_NAMES: Readonly<Partial<Record<string, string>>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Delete: 'Del',
};

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/**
 * Such as "B", "Shift ←" or "Ctrl Z". The editor's letters stand for words, so they go by what is printed on the key.
 * Digits, and keys that print no Latin letter, go by their place.
 */
export function keyOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyPress): string {
  const byPlace = /^Digit/.test(code) || /^[^ -~]$/.test(key) ? /^(?:Digit|Key)(.)$/.exec(code)?.[1] : undefined;
  const name = byPlace ?? SHORT_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const hasCtrl = ctrlKey || metaKey;
  const hasShift = shiftKey && (hasCtrl || key.startsWith('Arrow'));
  return [hasCtrl && 'Ctrl', hasShift && 'Shift', name].filter(Boolean).join(' ');
}

/** Gives the editor's tools their keys, before the rest of the page hears them. */
export function listenForTools(toolsNow: () => readonly KeyTool[], until: AbortSignal): void {
  const hear = (event: KeyboardEvent): void => {
    const isTyping = event.target instanceof Element && event.target.matches('input[type="text"], textarea');
    if (event.altKey || isTyping || document.querySelector('dialog[open]')) return;
    const key = keyOf(event);
    const tool = toolsNow().find(({ keys }) => keys.includes(key));
    if (!tool) return;
    event.preventDefault();
    event.stopPropagation();
    if (!tool.isDisabled && (tool.repeats || !event.repeat)) tool.onPress();
  };
  addEventListener('keydown', hear, { capture: true, signal: until });
}

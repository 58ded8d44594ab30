import { isTextField } from '../../../../platform/keyboard';
import type { Command } from '../../../../ui/keys';
import type { KeyTool } from './tools';

const SHORT_NAMES: Readonly<Partial<Record<string, string>>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Delete: 'Del',
};

type KeysFor = (command: Command) => readonly string[];
type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/**
 * Such as "B", "Shift ←" or "Ctrl Z". The editor's letters stand for words, so they go by what is printed on the key.
 * Digits, and keys that print no Latin letter, go by their position.
 */
export function keyOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyPress): string {
  const byCode = /^Digit/.test(code) || /^[^ -~]$/.test(key) ? /^(?:Digit|Key)(.)$/.exec(code)?.[1] : undefined;
  const name = byCode ?? SHORT_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const hasCtrl = ctrlKey || metaKey;
  const hasShift = shiftKey && (hasCtrl || key.startsWith('Arrow'));
  return [hasCtrl && 'Ctrl', hasShift && 'Shift', name].filter(Boolean).join(' ');
}

/** A pad has a name for Back too, and a finger has none. */
export function isKeyboard(keysFor: KeysFor): boolean {
  return keysFor('back').includes('Esc');
}

/** A tool hears its key first, so a command that has the same key, on this layout or by the player's choice, loses it. */
export function withoutToolKeys(keysFor: KeysFor, tools: readonly KeyTool[]): KeysFor {
  const taken = tools.flatMap(({ keys }) => keys);
  return (command) => keysFor(command).filter((key) => !(isKeyboard(keysFor) && taken.includes(key)));
}

/** Works the tool that a key belongs to. Says whether there was one. */
export function pressTool(tools: readonly KeyTool[], event: KeyboardEvent): boolean {
  if (event.altKey || isTextField(event.target) || document.querySelector('dialog[open]')) return false;
  const tool = tools.find(({ keys }) => keys.includes(keyOf(event)));
  if (tool && !tool.isDisabled && (tool.repeats || !event.repeat)) tool.onPress();
  return tool !== undefined;
}

export interface KeyListener {
  /** Returns whether the key was ours, in which case the browser doesn't act on it. */
  down(code: string, isRepeat: boolean): boolean;
  up(code: string): void;
}

/** Reports keys by their place on the keyboard, so layout and lock state make no difference. */
export function listenToKeyboard(listener: KeyListener): void {
  const taken = new Set<string>();
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (isTextField(event.target) && !['Escape', 'ArrowUp', 'ArrowDown'].includes(event.code)) return;
    if (!listener.down(event.code, event.repeat)) return;
    taken.add(event.code);
    event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    // Some browsers click a focused button when Space comes up, whatever became of its going down.
    if (taken.delete(event.code)) event.preventDefault();
    listener.up(event.code);
    // macOS sends no keyup for a key released while Command is down.
    if (event.key === 'Meta') for (const code of taken) listener.up(code);
  });
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');
}

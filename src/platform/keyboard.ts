import { isFramed } from './window';

/** Returns true to take the key, so that neither the rest of the page nor the browser acts on it. */
export type KeyHandler = (event: KeyboardEvent) => unknown;

interface KeyListener {
  /** Returns whether the key was ours, in which case the browser doesn't act on it. */
  down(code: string, isRepeat: boolean): boolean;
  up(code: string): void;
}

/** The keys that scroll, by `event.key` so that the number pad's count too, and which way. */
const SCROLL_KEYS: Readonly<Partial<Record<string, number>>> = {
  ' ': 1,
  ArrowDown: 1,
  PageDown: 1,
  End: 1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -1,
  ArrowLeft: 0,
  ArrowRight: 0,
};
const LEAVES_A_FIELD = ['Escape', 'ArrowUp', 'ArrowDown'];
/** The key code of a press that an input method has used. */
const COMPOSING = 229;

/** The page's one listener to the keyboard. */
export class Keyboard {
  private readonly handlers = new Set<KeyHandler>();

  /** Handlers hear a key in the order that they were added, until one takes it. Returns a way to remove this one. */
  hearFirst(handler: KeyHandler): () => void {
    this.handlers.add(handler);
    return () => this.handlers.delete(handler);
  }

  /** Gives `controls` the keys that no handler takes. They go by code, so layout and lock state make no difference. */
  listen(controls: KeyListener): void {
    const taken = new Set<string>();
    addEventListener('keydown', (event) => {
      if (isForInputMethod(event)) {
        // Or the key that has just ended a word would also send its form, or close its dialog.
        if (!event.isComposing && (event.key === 'Enter' || event.key === 'Escape')) event.preventDefault();
        return;
      }
      const isHandled = [...this.handlers].some((handler) => handler(event) === true);
      if (!isHandled && (event.ctrlKey || event.metaKey || event.altKey)) return;
      const isTyping = isTextField(event.target) && !LEAVES_A_FIELD.includes(event.code);
      if (isHandled || (!isTyping && controls.down(event.code, event.repeat))) {
        taken.add(event.code);
        event.preventDefault();
      } else if (isFramed() && wouldScrollHost(event)) {
        event.preventDefault();
      }
    });
    addEventListener('keyup', (event) => {
      // Some browsers click a focused button when Space comes up, even if its keydown was cancelled.
      if (taken.delete(event.code)) event.preventDefault();
      controls.up(event.code);
      // macOS sends no keyup for a key released while Command is down.
      if (event.key === 'Meta') for (const code of taken) controls.up(code);
    });
  }
}

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio])')
  );
}

/** Safari ends a composition before it reports the key that did so, and only the key code still tells. */
function isForInputMethod({ isComposing, keyCode, target }: KeyboardEvent): boolean {
  return isComposing || (keyCode === COMPOSING && isTextField(target));
}

/** A browser hands a scrolling key that nothing in a frame can use to the page around it. */
function wouldScrollHost({ key, target }: KeyboardEvent): boolean {
  const direction = SCROLL_KEYS[key];
  if (direction === undefined || !(target instanceof Element)) return false;
  if (isTextField(target) && !key.startsWith('Page')) return false;
  if (target.matches(key === ' ' ? 'button, summary, [type=checkbox]' : 'select, [type=range]')) return false;
  for (let box: Element | null = target; box; box = box.parentElement) if (canScroll(box, direction)) return false;
  return true;
}

function canScroll(box: Element, direction: number): boolean {
  if (direction === 0 || !/auto|scroll/.test(getComputedStyle(box).overflowY)) return false;
  return (direction < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop) >= 1;
}

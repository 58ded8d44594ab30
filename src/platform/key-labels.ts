import { signal } from '@preact/signals';
import type { SettingsStore } from './settings-store';

type KeyboardLayout = Readonly<Partial<Record<string, string>>>;

const LONGEST_LABEL = 6;

/** Keys that read the same on every keyboard. */
const NAMES: KeyboardLayout = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backspace: 'Bksp',
  Delete: 'Del',
  Insert: 'Ins',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  CapsLock: 'Caps',
  NumLock: 'NumLk',
  ScrollLock: 'ScrLk',
  PrintScreen: 'PrtSc',
  ContextMenu: 'Menu',
  NumpadEnter: 'Enter',
  NumpadAdd: 'Num+',
  NumpadSubtract: 'Num-',
  NumpadMultiply: 'Num*',
  NumpadDivide: 'Num/',
  NumpadDecimal: 'Num.',
  NumpadComma: 'Num,',
  NumpadEqual: 'Num=',
};

/** The punctuation of a US keyboard. Its letters and digits are in their codes. */
const QWERTY: KeyboardLayout = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
  IntlYen: '¥',
};

/** Where AZERTY and QWERTZ move letters. One such letter gives away the rest. */
const COMMON_LAYOUTS: readonly KeyboardLayout[] = [
  { KeyQ: 'A', KeyA: 'Q', KeyW: 'Z', KeyZ: 'W', Semicolon: 'M', KeyM: ',', Comma: ';', Period: ':' },
  { KeyY: 'Z', KeyZ: 'Y' },
];

/** Keyboards for other scripts carry the Latin letters as well, so only these are worth learning. */
const LEARNABLE = /^[!-~¡-ÿ\p{Script=Latin}]$/u;

/** Names keys as they are printed on the player's keyboard: from real presses, the browser's word, or a guess. */
export class KeyLabels {
  private readonly toldByBrowser = signal<KeyboardLayout>({});
  private misnamed: string | null = null;

  constructor(private readonly settings: SettingsStore) {
    this.askBrowser();
  }

  of(code: string): string {
    if (!isTypingKey(code)) return NAMES[code] ?? shortened(code);
    const learnt = this.settings.current.value.printedKeys;
    const label = learnt[code] ?? this.toldByBrowser.value[code];
    if (label) return label;
    const likely = COMMON_LAYOUTS.find((layout) => Object.keys(learnt).some((key) => layout[key] === learnt[key]));
    return likely?.[code] ?? QWERTY[code] ?? shortened(code);
  }

  /** Whether the press under way is of a letter that was shown, until now, as the name of another key. */
  wasMisnamed(code: string): boolean {
    return this.misnamed === code;
  }

  /** Call it with every press, before the press is acted on. */
  learn({ code, key, repeat, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    this.misnamed = null;
    if (repeat || shiftKey || altKey || ctrlKey || metaKey || !isTypingKey(code) || !LEARNABLE.test(key)) return;
    const label = capital(key);
    if (label === this.of(code)) return;
    if (this.of(`Key${label}`) === label) this.misnamed = code;
    // What was learnt before is from another layout if it has this label elsewhere, or this key as something else.
    const learnt = this.settings.current.value.printedKeys;
    const isNewLayout = code in learnt || Object.values(learnt).includes(label) || this.contradictsGuess(code);
    this.settings.change({ printedKeys: { ...(isNewLayout ? {} : learnt), [code]: label } });
  }

  private contradictsGuess(code: string): boolean {
    return /^Key/.test(code) && !this.toldByBrowser.value[code] && this.of(code) !== shortened(code);
  }

  private async askBrowser(): Promise<void> {
    const { keyboard } = navigator as Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
    // Only Chromium tells, and not to a page in a frame.
    const layout = await keyboard?.getLayoutMap().catch(() => null);
    if (layout) this.toldByBrowser.value = Object.fromEntries([...layout].map(([code, key]) => [code, capital(key)]));
  }
}

/** Digits are left out: every layout prints them in the same places, even one that needs Shift to type them. */
function isTypingKey(code: string): boolean {
  return /^(Key|Intl)/.test(code) || code in QWERTY;
}

/** The capital of ß is two letters, which no key shows. */
function capital(key: string): string {
  return key === 'ß' ? key : key.toUpperCase();
}

function shortened(code: string): string {
  return code
    .replace(/^(Key|Digit|Intl|Audio|Media|Browser|Launch)|(Left|Right)$/g, '')
    .replace('Numpad', 'Num')
    .replace('Volume', 'Vol')
    .replace('Control', 'Ctrl')
    .slice(0, LONGEST_LABEL);
}

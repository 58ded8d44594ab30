import { seal, unseal } from '../../records/collection';
import { collectionOf, isCollectionName } from '../../records/collections';
import type { ModeSource } from '../../runs/setup/mode';
import type { Write } from './write-items';

const PREFIX = 'freefall-arcade:journal:';

/** A write that is waiting, with the key and the text that it is journalled under. */
interface JournalEntry {
  readonly key: string;
  readonly text: string;
  readonly write: Write;
}

/**
 * Writes that haven't reached the database yet. IndexedDB drops what is under way when a tab closes, whereas
 * localStorage has it as soon as the call returns. Each write has its own key, so tabs never write over each other,
 * and any tab may move any entry. Nothing here throws.
 */
export class Journal {
  /** What localStorage refused. It can still reach the database while the page is open. */
  private readonly inMemory = new Map<string, string>();

  constructor(private readonly modes: ModeSource) {}

  add({ name, item, replaces }: Write): void {
    const sealed = seal(item);
    // Of several replacements only the last matters. Other writes are merged, in any order.
    const key = `${PREFIX}${name}:${replaces ? collectionOf(name).idOf(item) : sealed.check}`;
    const text = JSON.stringify({ name, replaces, item: sealed });
    try {
      localStorage.setItem(key, text);
      this.inMemory.delete(key);
    } catch {
      this.inMemory.set(key, text);
    }
  }

  /** Leaves out, and leaves alone, entries that are damaged or from a later release. */
  entries(): JournalEntry[] {
    return [...storedTexts(), ...this.inMemory].flatMap(([key, text]) => {
      const write = this.writeIn(text);
      return write ? [{ key, text, write }] : [];
    });
  }

  /** An entry that has been written again since it was read stays. */
  remove({ key, text }: Omit<JournalEntry, 'write'>): void {
    if (this.inMemory.get(key) === text) this.inMemory.delete(key);
    try {
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    } catch {
      // Storage that is refused holds nothing that would be read back.
    }
  }

  clear(): void {
    for (const [key, text] of [...storedTexts(), ...this.inMemory]) this.remove({ key, text });
  }

  private writeIn(text: string): Write | null {
    try {
      const { name, replaces, item } = JSON.parse(text) as Readonly<Record<string, unknown>>;
      if (!isCollectionName(name)) return null;
      const reading = unseal(collectionOf(name), item, this.modes);
      return 'item' in reading ? { name, item: reading.item, replaces: replaces === true } : null;
    } catch {
      return null;
    }
  }
}

function storedTexts(): [key: string, text: string][] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => [key, localStorage.getItem(key) ?? '']);
  } catch {
    return [];
  }
}

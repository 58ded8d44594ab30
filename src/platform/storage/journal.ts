import { checksumOf } from '../../records/checksum';
import { seal, takeIn, unseal } from '../../records/collection';
import { type CollectionName, collectionOf, isCollectionName } from '../../records/collections';
import type { ModeSource } from '../../runs/setup/mode';
import type { Write } from './write-items';

const PREFIX = 'freefall-arcade:journal:';

/** A write that is waiting, with the key that it is journalled under. */
interface WaitingWrite extends Write {
  readonly key: string;
}

/**
 * Writes that haven't reached the database yet. IndexedDB drops what is under way when a tab closes, whereas
 * localStorage has it as soon as the call returns. A key holds a hash of its write, so tabs never write over each
 * other, and any tab may move any write. Nothing here throws.
 */
export class Journal {
  /** What localStorage refused. It can still reach the database while the page is open. */
  private readonly inMemory = new Map<string, string>();

  constructor(private readonly modes: ModeSource) {}

  get survivesClosing(): boolean {
    return this.inMemory.size === 0;
  }

  /** Drops the waiting writes that this one makes needless, so that many edits of a course take the room of one. */
  add(write: Write): void {
    const { name, item, replaces = false } = write;
    const [id, sealed] = [collectionOf(name).idOf(item), seal(item)];
    const key = `${PREFIX}${name}:${id}:${checksumOf([sealed.check, replaces])}`;
    // Under `list`, not `name`: an open tab of the second release would take the write, and drop fields new to it.
    const text = JSON.stringify({ list: name, replaces, item: sealed });
    const outdated = this.waiting(name, id).filter((earlier) => earlier.key !== key && supersedes(write, earlier));
    try {
      localStorage.setItem(key, text);
      this.inMemory.delete(key);
      this.remove(outdated);
    } catch {
      this.inMemory.set(key, text);
      for (const earlier of outdated) this.inMemory.delete(earlier.key);
    }
  }

  /** All of them, those of a collection, or those of one id. Damaged ones and a later release's are left alone. */
  waiting(name?: CollectionName, id?: string): WaitingWrite[] {
    const start = PREFIX + [name, id].map((part) => (part === undefined ? '' : `${part}:`)).join('');
    return this.texts(start).flatMap(([key, text]) => this.writeIn(key, text) ?? []);
  }

  remove(writes: readonly Pick<WaitingWrite, 'key'>[]): void {
    for (const { key } of writes) this.inMemory.delete(key);
    try {
      for (const { key } of writes) localStorage.removeItem(key);
    } catch {
      // Storage that is refused holds nothing that would be read back.
    }
  }

  clear(): void {
    this.remove(this.texts(PREFIX).map(([key]) => ({ key })));
  }

  /** Sorted, so that every tab sees one order, with the second release's shorter keys first. */
  private texts(start: string): [key: string, text: string][] {
    const inMemory = [...this.inMemory].filter(([key]) => key.startsWith(start));
    try {
      const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
      const wanted = keys.filter((key) => key.startsWith(start)).sort();
      return [...wanted.map((key): [string, string] => [key, localStorage.getItem(key) ?? '']), ...inMemory];
    } catch {
      return inMemory;
    }
  }

  private writeIn(key: string, text: string): WaitingWrite | null {
    try {
      const { name, list = name, replaces, item } = JSON.parse(text) as Readonly<Record<string, unknown>>;
      if (!isCollectionName(list)) return null;
      const reading = unseal(collectionOf(list), item, this.modes);
      return 'item' in reading ? { key, name: list, item: reading.item, replaces: replaces === true } : null;
    } catch {
      return null;
    }
  }
}

function supersedes({ name, item, replaces }: Write, earlier: Write): boolean {
  if (replaces || earlier.replaces) return replaces === true;
  return checksumOf(takeIn(collectionOf(name), [earlier.item], item)) === checksumOf([item]);
}

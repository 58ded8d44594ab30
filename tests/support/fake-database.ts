import * as fake from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';

export function startAfresh() {
  vi.stubGlobal('indexedDB', new fake.IDBFactory());
}

/** Gives each test in a file an empty IndexedDB. */
export function useFakeDatabase() {
  beforeEach(() => {
    for (const [name, value] of Object.entries(fake)) if (name.startsWith('IDB')) vi.stubGlobal(name, value);
    startAfresh();
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}

/** Refuses every new or changed row, as a full disk does, until the returned function is called. Deleting still works. */
export function fillDatabase() {
  const spies = ['add', 'put'].map((method) => vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(noRoom));
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}

export function noRoom() {
  throw new DOMException('', 'QuotaExceededError');
}

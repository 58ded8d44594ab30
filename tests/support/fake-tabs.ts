import { afterEach, beforeEach, vi } from 'vitest';

/** Gives each test a window to listen on and a localStorage that tells it of every change, as another tab's would. */
export function useFakeTabs() {
  const items = new Map<string, string>();
  let events: EventTarget;
  const send = (type: string, fields = {}) => events.dispatchEvent(Object.assign(new Event(type), fields));
  beforeEach(() => {
    items.clear();
    events = new EventTarget();
    vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
    vi.stubGlobal('localStorage', {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index] ?? null,
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value) && send('storage', { key }),
      removeItem: (key) => items.delete(key) && send('storage', { key }),
    });
  });
  afterEach(() => vi.unstubAllGlobals());
  return { items, send };
}

/** Web Locks, for one name: each request waits for the one before. */
export function fakeLocks() {
  let last: Promise<unknown> = Promise.resolve();
  return {
    request(_name, _options, work) {
      const answer = last.then(work);
      last = answer.catch(() => {});
      return answer;
    },
  };
}

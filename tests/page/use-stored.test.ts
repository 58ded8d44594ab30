import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Notices } from '../../src/page/notices';
import { useStored } from '../../src/page/use-stored';

/** Mounts a component that draws nothing, over a store whose answers the test hands out. */
function mount() {
  vi.stubGlobal('document', {});
  const listeners = new Set<() => void>();
  const store = {
    onChange(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const needs = { store, notices: new Notices() } as never;
  const asked: ((answer: string) => void)[] = [];
  const shown: (string | undefined)[] = [];
  function List({ page }: { page: number }) {
    shown.push(useStored(needs, () => new Promise<string>((resolve) => asked.push(resolve)), [page]));
    return null;
  }
  const parent = { childNodes: [] } as never;
  const unmount = () => act(() => render(null, parent));
  onTestFinished(unmount);
  return {
    listeners,
    unmount,
    now: () => shown.at(-1),
    show: (page: number) => act(() => render(h(List, { page }), parent)),
    write: () => act(() => listeners.forEach((listener) => void listener())),
    answer: (index: number, text: string) => act(async () => asked[index](text)),
  };
}

test('a list follows every write, and stays up until the newest answer has come', async () => {
  const list = mount();
  await list.show(1);
  await list.answer(0, 'one run');
  await list.write();
  await list.write();
  expect(list.now()).toBe('one run');
  await list.answer(2, 'three runs');
  await list.answer(1, 'two runs');
  expect(list.now()).toBe('three runs');
  await list.unmount();
  expect(list.listeners.size).toBe(0);
});

test('the answer to one question is never shown for another', async () => {
  const list = mount();
  await list.show(1);
  await list.answer(0, 'page 1');
  await list.write();
  await list.show(2);
  await list.answer(1, 'page 1 again');
  expect(list.now()).toBeUndefined();
  await list.answer(2, 'page 2');
  expect(list.now()).toBe('page 2');
});

import { options } from 'preact';

/**
 * A browser that translates the page swaps its text nodes for elements of its own, and Preact would go on changing the
 * nodes that are gone. So the originals are put back for each render, and those that it left alone are swapped out again.
 */
export function surviveTranslation(page: HTMLElement): void {
  const translations = new Map<Text, ChildNode>();
  const noteSwaps = (records: MutationRecord[]): void => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const standIn = addedNodes[0] ?? [previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
      if (standIn && removedNodes[0] instanceof Text) translations.set(removedNodes[0], standIn as ChildNode);
    }
  };
  const observer = new MutationObserver(noteSwaps);
  queueMicrotask(() => observer.observe(page, { childList: true, subtree: true }));

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteSwaps(observer.takeRecords());
      const swaps = [...translations].map(([text, standIn]) => ({ text, standIn, before: text.data }));
      for (const { text, standIn } of swaps) standIn.replaceWith(text);
      render();
      for (const { text, standIn, before } of swaps) {
        if (text.isConnected && text.data === before) text.replaceWith(standIn);
        else translations.delete(text);
      }
      // What has just changed was no translation.
      observer.takeRecords();
    });
}

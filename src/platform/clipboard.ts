import { isFramed } from './window';

/**
 * Says whether the browser allowed it. Call it in the handler of the press, before anything is awaited,
 * with a promise if the text isn't ready: WebKit lets a page copy only while it is handling a press.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  const promised = typeof text !== 'string' && succeeds(() => writeLater(text));
  const ready = typeof text === 'string' ? text : await text;
  // Plain HTTP has no Clipboard API, and a frame from another site is seldom allowed to use it.
  if ((!navigator.clipboard || isFramed()) && copySelection(ready)) return true;
  return (await succeeds(() => navigator.clipboard.writeText(ready))) || (await promised) || copySelection(ready);
}

/** Claims the clipboard now for a text that comes later. */
function writeLater(text: Promise<string>): Promise<void> {
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  // If the text fails, `copyText` reports it.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/** The old way. It selects a hidden span, since a field would take the focus from the button that was pressed. */
function copySelection(text: string): boolean {
  const span = Object.assign(document.createElement('span'), { textContent: text });
  span.style.cssText = 'position:fixed;opacity:0;white-space:pre;-webkit-user-select:text;user-select:text';
  const asPlainText = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.body.append(span);
  getSelection()?.selectAllChildren(span);
  document.addEventListener('copy', asPlainText);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', asPlainText);
  span.remove();
  return isCopied;
}

async function succeeds(write: () => Promise<void>): Promise<boolean> {
  try {
    await write();
    return true;
  } catch {
    return false;
  }
}

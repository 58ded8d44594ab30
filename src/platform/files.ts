import { quoted, Refusal } from '../core/refusal';

const PICKER_ID = 'file-picker';

/** Refuses a file that is too large without reading any of it. */
export async function readFile(file: File, limitBytes: number): Promise<Uint8Array> {
  if (file.size > limitBytes) {
    throw new Refusal(
      `${quoted(file.name)} is larger than ${limitBytes / 2 ** 20} MB, the limit for its kind of file.`,
    );
  }
  return readStart(file, file.size);
}

export async function readStart(file: File, bytes: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, bytes).arrayBuffer());
  } catch {
    throw new Refusal(`${quoted(file.name)} couldn't be read. It may be a folder, or it may have moved.`);
  }
}

export function saveFile(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download has to start before its address goes.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function chooseFile(onChosen: (file: File) => void): void {
  // An older browser doesn't say when its picker is cancelled, and leaves the last one here.
  document.getElementById(PICKER_ID)?.remove();
  const picker = Object.assign(document.createElement('input'), { type: 'file', id: PICKER_ID, hidden: true });
  picker.addEventListener('cancel', () => picker.remove());
  picker.addEventListener('change', () => {
    picker.remove();
    if (picker.files?.[0]) onChosen(picker.files[0]);
  });
  // iOS can discard a picker that isn't in the document while the player is still choosing.
  document.body.append(picker);
  picker.click();
}

export function listenForDroppedFiles(onDropped: (file: File) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onDropped(file);
  });
}

import { quoted, Refusal } from '../core/refusal';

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

/** Only on a touch screen. A computer may have a sheet too, but pasting into a chat is quicker there. */
export function hasShareSheet(): boolean {
  return typeof navigator.share === 'function' && matchMedia('(pointer: coarse)').matches;
}

/** It fails in a frame that isn't allowed to share, when the press was too long ago, and with no app to share to. */
export async function showShareSheet(data: ShareData): Promise<'sent' | 'dismissed' | 'failed'> {
  try {
    await navigator.share(data);
    return 'sent';
  } catch (error) {
    const { name, message } = error as DOMException;
    // A failure is an AbortError too, so only the browser's own words tell that the player closed the sheet.
    const isCancelled = name === 'AbortError' && /cancel/i.test(message);
    const isOpenAlready = name === 'InvalidStateError';
    return isCancelled || isOpenAlready ? 'dismissed' : 'failed';
  }
}

/** A computer may have one too, but there a chat is a paste away. */
export function hasShareSheet(): boolean {
  return typeof navigator.share === 'function' && matchMedia('(pointer: coarse)').matches;
}

/** A browser refuses in a frame that isn't allowed to share, and when the press was too long ago. */
export async function showShareSheet(text: string): Promise<'sent' | 'dismissed' | 'refused'> {
  try {
    await navigator.share({ text });
    return 'sent';
  } catch (error) {
    // The second is what a second press gets while the sheet is still open.
    const isDismissed = error instanceof Error && ['AbortError', 'InvalidStateError'].includes(error.name);
    return isDismissed ? 'dismissed' : 'refused';
  }
}

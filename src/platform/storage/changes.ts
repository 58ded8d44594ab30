const CHANNEL = 'freefall-arcade:changes';

/** Tells every listener in every tab, this one included, that what is stored has changed. */
export function announceChange(): void {
  const channel = openChannel();
  channel?.postMessage(null);
  channel?.close();
}

/** Returns the way to stop listening. */
export function listenForChanges(listener: () => void): () => void {
  const channel = openChannel();
  channel?.addEventListener('message', () => listener());
  return () => channel?.close();
}

/** Where storage is refused, Firefox refuses channels too. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel(CHANNEL);
  } catch {
    return null;
  }
}

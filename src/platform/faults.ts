/**
 * Reports the errors that our own code didn't catch. In-app browsers and add-ons run scripts
 * of their own in the page, and what goes wrong in those is no reason to stop a game.
 */
export function listenForOwnFaults(onFault: (error: unknown) => void): void {
  const folder = import.meta.env.DEV ? `${location.origin}/src/` : import.meta.url.replace(/[^/]*$/, '');
  addEventListener('error', ({ error, message, filename }) => {
    if ((throwSite(error) ?? filename ?? '').includes(folder)) onFault(error ?? message);
  });
  addEventListener('unhandledrejection', ({ reason }) => throwSite(reason)?.includes(folder) && onFault(reason));
}

/** The top line of an error's stack that has a line and column: built-in functions have neither. */
export function throwSite(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  // Chromium starts the stack with the message, which may itself name a file.
  const frames = String(error.stack).replace(String(error), '').split('\n');
  return frames.find((frame) => /:\d+:\d+\)?$|@$/.test(frame));
}

import { Refusal } from '../core/refusal';

const SLOW_MS = 8000;
const PATIENCE_MS = 15_000;

/** How Chromium and Firefox, WebKit (two ways) and Vite say that a chunk didn't arrive. There is no error code. */
const NOT_FETCHED = /dynamically imported module|Importing a module script|JavaScript MIME type|Unable to preload/;

/** A part of the arcade didn't arrive. That is no fault of the page, and mustn't cost the run that is on it. */
export class LoadFailure extends Refusal {
  constructor(cause?: unknown) {
    super("Part of the arcade couldn't be fetched. Check the connection, and try again.", { cause });
  }
}

/**
 * Waits for work that has a dynamic import in it. A caller that can show a slow load passes `onSlow`,
 * and the wait goes on, since a poor line may yet deliver. For any other, a long wait is a failure.
 */
export function loadLate<Loaded>(loading: Promise<Loaded>, onSlow?: () => void): Promise<Loaded> {
  return new Promise((resolve, reject) => {
    const timer = onSlow ? setTimeout(onSlow, SLOW_MS) : setTimeout(() => reject(new LoadFailure()), PATIENCE_MS);
    loading.finally(() => clearTimeout(timer)).then(resolve, (error: unknown) => reject(asLoadFailure(error)));
  });
}

/** A browser's error for a missing chunk becomes a LoadFailure. Any other error stays as it is. */
export function asLoadFailure(error: unknown): unknown {
  const isNotFetched = error instanceof Error && !(error instanceof Refusal) && NOT_FETCHED.test(error.message);
  return isNotFetched ? new LoadFailure(error) : error;
}

/**
 * Importing again is no cure: a browser remembers a failed or pending import for the life of the page, and a deploy
 * may have removed the chunk. So this reloads, but only once the site answers, or the page would be lost as well.
 */
export async function retryLoading(): Promise<void> {
  try {
    const { status } = await fetch(location.pathname, { cache: 'reload', signal: AbortSignal.timeout(PATIENCE_MS) });
    if (status >= 500) throw new Error(`The site answered ${status}.`);
  } catch (cause) {
    throw new LoadFailure(cause);
  }
  location.reload();
}

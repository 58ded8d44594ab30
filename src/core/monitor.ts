/** How the caller of long work follows it, and stops it. */
export interface Monitor {
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(fraction: number): void;
}

/** Called by the work between its pieces. It throws if the work has been cancelled. */
export function reportProgress({ signal, onProgress }: Monitor, fraction: number): void {
  signal?.throwIfAborted();
  onProgress?.(fraction);
}

/** A monitor for one step of the work, which takes its progress from one fraction to another. */
export function stepOf({ signal, onProgress }: Monitor, from: number, to: number): Monitor {
  return { signal, onProgress: (fraction) => onProgress?.(from + fraction * (to - from)) };
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

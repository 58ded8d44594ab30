import { Refusal } from '../core/refusal';

export function isFramed(): boolean {
  return window.top !== window;
}

/** Reports whatever takes the player's hands or eyes off a run. No keyup follows most of these. */
export function listenForInterruptions(onInterrupt: () => void): void {
  addEventListener('blur', () => onInterrupt());
  document.addEventListener('visibilitychange', () => document.hidden && onInterrupt());
  // The Escape that leaves full screen never reaches the page.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || onInterrupt());
  screen.orientation?.addEventListener('change', () => onInterrupt());
}

/** An iPhone can't, and nor can a frame that its host hasn't allowed to. */
export function canGoFullScreen(): boolean {
  return Boolean(document.fullscreenEnabled);
}

export async function toggleFullScreen(): Promise<void> {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch (cause) {
    throw new Refusal("This browser won't go full screen here.", { cause });
  }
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

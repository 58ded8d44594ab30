const FAMILY = '"JetBrains Mono"';
/** A font that takes longer than this arrives after the first frames, which are drawn in the system's. */
const FONT_WAIT_MS = 100;

/** For a canvas. The system's monospace stands in while the web font is missing. */
export function fontOf(pixels: number): string {
  return `700 ${pixels}px ${FAMILY}, ui-monospace, monospace`;
}

/** Fetches the web font. `soon` never takes long; `late` resolves only if the font comes after that. */
export function loadFont(): { readonly soon: Promise<unknown>; readonly late: Promise<void> } {
  const loaded = document.fonts.load(`700 16px ${FAMILY}`).then(
    () => true,
    () => false,
  );
  const soon = Promise.race([loaded, new Promise<false>((resolve) => setTimeout(resolve, FONT_WAIT_MS, false))]);
  const late = new Promise<void>((resolve) => {
    Promise.all([soon, loaded]).then(([cameSoon, came]) => came && !cameSoon && resolve());
  });
  return { soon, late };
}

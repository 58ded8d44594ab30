/** WebKit has the property, but no function in it. */
export function canVibrate(): boolean {
  return typeof navigator.vibrate === 'function';
}

/** Chromium refuses, with an error in the console, until the player has pressed something. */
export function vibrate(ms: number): void {
  if (canVibrate() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(ms);
}

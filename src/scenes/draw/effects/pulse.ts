/** Swells and fades between two strengths. Keep it under three times a second: faster flashing can cause seizures. */
export function pulse(clock: number, low: number, high: number, perSecond = 1.2): number {
  return low + ((high - low) * (1 + Math.cos(clock * perSecond * 2 * Math.PI))) / 2;
}

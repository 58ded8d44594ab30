import { quoted, Refusal } from './refusal';

/** A number typed in an address or a command. `what` names it in the refusal. */
export function parseWholeNumber(what: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new Refusal(`The ${what} ${quoted(text)} is not a whole number from ${least} to ${most}.`);
}

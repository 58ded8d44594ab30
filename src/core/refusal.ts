import { cutToFit, withoutOverrides } from './characters';

/** Input that can't be taken. The message is written for the player and names the cause. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Someone's text, made short and printable enough to stand in a one-line message. */
export function quoted(text: string): string {
  const shown = cutToFit(text, (start) => start.length <= 40);
  return `"${withoutOverrides(shown).replace(/\p{Cc}/gu, ' ')}${shown === text ? '' : '...'}"`;
}

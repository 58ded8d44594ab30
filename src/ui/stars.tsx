import type { JSX } from 'preact';

const STARS = ['Finished', 'No Magic time', 'Every bone'];

/** A room's three stars, from their bits. Earned and unearned differ in shape, not only in colour. */
export function Stars({ bits, isNamed = false }: { readonly bits: number; readonly isNamed?: boolean }): JSX.Element {
  const isEarned = (index: number): boolean => (bits & (1 << index)) !== 0;
  const earned = STARS.filter((_, index) => isEarned(index));
  return (
    <span class="stars" role="img" aria-label={`Stars: ${earned.join(', ') || 'none'}`}>
      {STARS.map((name, index) => (
        <span key={name} class={isEarned(index) ? 'reward' : 'muted'}>
          {isEarned(index) ? '[*]' : '[ ]'}
          {isNamed && ` ${name} `}
        </span>
      ))}
    </span>
  );
}

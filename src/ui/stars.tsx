import type { JSX } from 'preact';

import './styles/stars.css';

interface StarsProps {
  /** One bit for each name. */
  readonly bits: number;
  readonly names: readonly string[];
  readonly showsNames?: boolean;
}

/** Earned and unearned stars differ in shape, not only in colour. */
export function Stars({ bits, names, showsNames }: StarsProps): JSX.Element {
  const earned = names.filter((_, bit) => bits & (1 << bit));
  return (
    <span class="stars" role="img" aria-label={`Stars: ${earned.join(', ') || 'none'}`}>
      {names.map((name) => (
        <span key={name} class={earned.includes(name) ? 'reward' : 'muted'}>
          {`${earned.includes(name) ? '[*]' : '[ ]'}${showsNames ? ` ${name}` : ''}`}
        </span>
      ))}
    </span>
  );
}

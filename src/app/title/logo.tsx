import type { JSX } from 'preact';
import art from '../../../assets/logo.txt?raw';

const LETTER_COLUMNS = 10;
const ROWS = art.trimEnd().split(/\r?\n/);
const LETTERS = [...'FREEFALL'].map((_, index) =>
  ROWS.map((row) => row.slice(index * LETTER_COLUMNS, (index + 1) * LETTER_COLUMNS).trimEnd()).join('\n'),
);

/** Each letter is made of itself, as the planes are, and falls into place on its own. */
export function Logo(): JSX.Element {
  return (
    <h1 class="logo" aria-label="Freefall Arcade" translate={false}>
      <span class="letters" aria-hidden="true">
        {LETTERS.map((letter, index) => (
          <span key={index} style={{ '--index': index }}>
            {letter.split(/(\S+)/).map((run, part) => (part % 2 === 0 ? run : <b key={part}>{run}</b>))}
          </span>
        ))}
      </span>
      <span class="arcade" aria-hidden="true">
        ARCADE
      </span>
    </h1>
  );
}

import type { JSX } from 'preact';
import { counted } from '../../core/format';
import { WINS_NEEDED } from '../../runs/party/match';

/** The style that gives an element a seat's colour. */
export function seatStyle(seat: number): Record<string, string> {
  return { '--seat': `var(--seat-${seat})` };
}

export function SeatNumber({ seat }: { readonly seat: number }): JSX.Element {
  return (
    <b class="seat-number" style={seatStyle(seat)}>
      <span class="unseen">Player </span>
      {seat}
    </b>
  );
}

export function Wins({ wins }: { readonly wins: number }): JSX.Element {
  return (
    <span class="wins" role="img" aria-label={counted(wins, 'win')}>
      {Array.from({ length: WINS_NEEDED }, (_, index) => (
        <i key={index} class={index < wins ? 'won' : ''} />
      ))}
    </span>
  );
}

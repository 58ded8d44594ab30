import type { JSX } from 'preact';
import { counted } from '../../core/format';
import type { Needs } from '../../page/services';
import { WINS_NEEDED } from '../../runs/party/match';
import { SEAT_CONTROLS, type SeatControl } from '../../runs/party/seat-keys';
import { Keys } from '../../ui/keys';
import type { Party } from './party';
import type { PartyMode } from './party-modes';

const PAD_KEYS: Readonly<Record<SeatControl, string>> = { left: '←', right: '→', action: 'A' };

export interface PartyProps extends Needs<'keyLabels' | 'navigation' | 'settings'> {
  readonly party: Party;
}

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

/** The keys or buttons that a seat needs in a mode, or in any. Each lights while it is held. */
export function SeatKeys(
  props: PartyProps & { readonly seat: number; readonly of: PartyMode | null },
): JSX.Element | null {
  const { party, keyLabels, seat, of } = props;
  const { seating } = party;
  const device = seating.deviceOf(seat);
  if (device === 'touch') return null;
  const held = [...seating.held.value.values()].filter((key) => key.seat === seat).map(({ control }) => control);
  return (
    <span class="seat-keys">
      {SEAT_CONTROLS.filter((control) => !of || of.mode.info.controls[control]).map((control) => (
        <span key={control} class={held.includes(control) ? `${control} heard` : control}>
          <Keys
            keys={[
              typeof device === 'number' ? PAD_KEYS[control] : keyLabels.of(seating.keys.value[seat - 1][control]),
            ]}
          />
        </span>
      ))}
    </span>
  );
}

export function Lesson({ of, heading }: { readonly of: PartyMode; readonly heading?: string }): JSX.Element {
  const { mode, rules } = of;
  return (
    <div>
      {heading && <h2 class="reward">{heading}</h2>}
      <p class="lines">{(rules.lesson ?? mode.ruleset.lesson ?? mode.info.lesson).join('\n')}</p>
    </div>
  );
}

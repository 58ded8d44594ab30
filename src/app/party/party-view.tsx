import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { joined } from '../../page/play/wording';
import { fingerOf } from '../../platform/touch';
import { winsOf } from '../../runs/party/match';
import type { BoardPlacement } from '../../scenes/stage/placement';
import { SEAT_COLOURS } from '../../theme/seat-colours';
import { Shortcut } from '../../ui/keys';
import { useKeys } from '../../ui/use-keys';
import { CountIn, PauseButton } from '../play/play-views';
import { JoiningCard } from './joining-card';
import { KeysCard } from './keys-card';
import type { PartyInput } from './party-input';
import { PauseCard, RoundCard } from './round-cards';
import { type PartyProps, SeatKeys, SeatNumber, seatStyle, Wins } from './view-parts';
import './party.css';

type ViewProps = PartyProps & { readonly input: PartyInput };

export function PartyView(props: ViewProps): JSX.Element {
  const { party, input, settings, navigation } = props;
  const [isChangingKeys, setIsChangingKeys] = useState(false);
  const phase = party.phase.value;
  const colours = SEAT_COLOURS[settings.current.value.theme].map((colour, index) => [`--seat-${index + 1}`, colour]);
  // A pad's Start can begin the match while somebody is changing keys.
  useLayoutEffect(() => setIsChangingKeys(false), [phase]);
  useKeys((event) => !isChangingKeys && !navigation.panel.peek() && input.hearKey(event));
  return (
    <div class="party" style={Object.fromEntries(colours)}>
      {phase !== 'ready' && <TouchStrips {...props} />}
      <SeatLines {...props} />
      {phase === 'ready' && !isChangingKeys && (
        <JoiningCard key={party.choice.value} {...props} onChangeKeys={() => setIsChangingKeys(true)} />
      )}
      {phase === 'ready' && isChangingKeys && <KeysCard {...props} onDone={() => setIsChangingKeys(false)} />}
      {(phase === 'countdown' || phase === 'playing') && <Playing {...props} />}
      {phase === 'paused' && <PauseCard {...props} />}
      {phase === 'over' && <RoundCard {...props} />}
    </div>
  );
}

function Playing({ party }: PartyProps): JSX.Element {
  const count = party.count.value;
  const heading = joined(`Round ${party.match.value.length + 1}`, party.playing.value.title);
  return (
    <>
      <h1 class={count > 0 ? 'round-heading' : 'unseen'}>{heading}</h1>
      <CountIn count={count} />
      <PauseButton onPress={() => party.pause()} />
      <Shortcut command="back" onPress={() => party.pause()} />
    </>
  );
}

/**
 * Each seat's number, score and wins: over its own board, or in a row along the top of a shared one.
 * A count-in shows its keys instead of its score.
 */
function SeatLines(props: PartyProps): JSX.Element {
  const { party } = props;
  const [boards, scores, { mode, rules }] = [party.boards.value, party.scores.value, party.playing.value];
  const lines = scores.map(({ number, score, isOut }) => (
    <p key={number} class={isOut ? 'seat-line out' : 'seat-line'} style={seatStyle(number)}>
      <SeatNumber seat={number} />
      <Wins wins={winsOf(party.match.value, number)} />
      {party.count.value > 0 ? (
        <SeatKeys {...props} seat={number} of={party.playing.value} />
      ) : (
        <span>{isOut ? `${score}, out` : mode.info.describeScore(score)}</span>
      )}
    </p>
  ));
  return (
    <>
      {boards.map((board, index) => (
        <div
          key={index}
          class={rules.sharesBoard ? `shared-board${board.isUpright ? ' upright' : ''}` : 'own-board'}
          style={{ ...areaStyle(board), ...(scores[index] && seatStyle(scores[index].number)) }}
        >
          {rules.sharesBoard ? <div class="seat-lines">{lines}</div> : lines[index]}
        </div>
      ))}
    </>
  );
}

function areaStyle({ left, top, width, height }: BoardPlacement): Record<string, string> {
  return { '--left': `${left}px`, top: `${top}px`, '--width': `${width}px`, height: `${height}px` };
}

/** A strip of the window for each seat that plays by touch. It acts on contact. */
function TouchStrips({ party, input }: ViewProps): JSX.Element {
  const { seating } = party;
  const seats = seating.taken.value.filter((seat) => seating.deviceOf(seat) === 'touch');
  return (
    <div class="touch-strips" aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
      {seats.map((seat) => (
        <div
          key={seat}
          style={seatStyle(seat)}
          onPointerDown={(event) => input.touch(fingerOf(event), { seat, control: 'action' })}
        >
          <SeatNumber seat={seat} />
        </div>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { TITLE } from '../../page/address';
import { championOf, rankOf, winsOf } from '../../runs/party/match';
import { Button, Buttons } from '../../ui/button';
import { Card } from '../../ui/card';
import { Lesson, type PartyProps, SeatNumber, seatStyle, Wins } from './view-parts';

export function PauseCard(props: PartyProps): JSX.Element {
  const { party } = props;
  const unplugged = party.seating.seatOf('unplugged');
  return (
    <Card title="Paused">
      {unplugged && (
        <p>{`Player ${unplugged}'s pad is unplugged. Press a button on any free pad, or play on with the seat's keys.`}</p>
      )}
      <Button label="Resume" command="pause" isMain onPress={() => party.resume()} />
      <Exits {...props} hasKey />
    </Card>
  );
}

/** After each round: who won it and what comes next, or the podium. */
export function RoundCard(props: PartyProps): JSX.Element {
  const { party } = props;
  const match = party.match.value;
  const [winner, champion] = [match.at(-1), championOf(match)];
  const upcoming = party.upcoming.value;
  const [best, second] = party.scores.value.map(({ score }) => score).sort((a, b) => b - a);
  const isTied = best === second;
  const title = winner ? `Player ${winner} wins ${champion ? 'the match' : `round ${match.length}`}` : 'A draw';
  return (
    <div class="round-over" style={winner ? seatStyle(winner) : undefined}>
      <Card title={title} class={party.isLocked.value ? 'locked' : ''}>
        {champion ? <Podium {...props} /> : <Scores {...props} />}
        {isTied && (
          <p class="muted">
            {winner ? `Level on score, but Player ${winner} lasted longer.` : 'Nobody wins this round.'}
          </p>
        )}
        {party.choice.value === null && <Lesson of={upcoming} heading={`Next: ${upcoming.title}`} />}
        <Button label={champion ? 'Rematch' : 'Next round'} isMain onPress={() => party.goOn()} />
        <Exits {...props} hasKey={champion !== null} />
      </Card>
    </div>
  );
}

function Scores({ party }: PartyProps): JSX.Element {
  const { info } = party.playing.value.mode;
  const winner = party.match.value.at(-1);
  return (
    <ol class="round-scores">
      {party.scores.value
        .toSorted((a, b) => b.score - a.score || Number(b.number === winner) - Number(a.number === winner))
        .map(({ number, score }) => (
          <li key={number} style={seatStyle(number)}>
            <SeatNumber seat={number} />
            <span>{info.describeScore(score)}</span>
            <Wins wins={winsOf(party.match.value, number)} />
          </li>
        ))}
    </ol>
  );
}

/** Read out from the first to the last, and drawn with the first in the middle. */
function Podium({ party }: PartyProps): JSX.Element {
  const [match, seats] = [party.match.value, party.seating.taken.value];
  const ranked = seats.toSorted((a, b) => winsOf(match, b) - winsOf(match, a));
  return (
    <ol class="podium">
      {ranked.map((seat) => {
        const rank = rankOf(match, seats, seat);
        return (
          <li key={seat} style={{ ...seatStyle(seat), '--rank': rank }}>
            <pre aria-hidden="true">{rank === 1 ? '\\o/\n | \n/ \\' : ' o \n/|\\\n/ \\'}</pre>
            <div class="step">
              <SeatNumber seat={seat} />
              <Wins wins={winsOf(match, seat)} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** Between rounds Menu has no key, since a finger that slips from seat 1's would end the match. */
function Exits({ party, navigation, hasKey }: PartyProps & { readonly hasKey: boolean }): JSX.Element {
  return (
    <Buttons
      choices={[
        { label: 'New match', onPress: () => party.gather() },
        { label: 'Menu', command: hasKey ? 'menu' : undefined, onPress: () => navigation.go(TITLE) },
      ]}
    />
  );
}

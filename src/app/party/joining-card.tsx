import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { TITLE } from '../../page/address';
import { joined } from '../../page/play/wording';
import { WINS_NEEDED } from '../../runs/party/match';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { KeyNames, Shortcut } from '../../ui/keys';
import { ActionMenu } from '../../ui/popup';
import type { Party } from './party';
import { type Device, SEAT_NUMBERS } from './seating';
import { Lesson, type PartyProps, SeatKeys, SeatNumber, seatStyle } from './view-parts';

export function JoiningCard(props: PartyProps & { onChangeKeys(): void }): JSX.Element {
  const { party, navigation, settings } = props;
  const usesTouch = useContext(KeyNames)('confirm').length === 0;
  const [playing, isMixed] = [party.playing.value, party.choice.value === null];
  const { speed } = settings.current.value;
  const games = [
    { label: 'A mix of games', onPress: () => party.choose(null) },
    ...party.modes.map((each) => ({ label: each.title, onPress: () => party.choose(each) })),
  ];
  return (
    <Card title="Party" class="joining">
      <p class="subtitle">
        {joined(
          isMixed ? 'A mix of games' : playing.title,
          `First to ${WINS_NEEDED} wins`,
          speed < 100 && `${speed}% speed`,
        )}
      </p>
      <div class="seats">
        {SEAT_NUMBERS.map((seat) => (
          <SeatTile key={seat} {...props} seat={seat} usesTouch={usesTouch} />
        ))}
      </div>
      <p class="muted" aria-live="polite">
        {adviceOf(party, usesTouch)}
      </p>
      <Lesson of={playing} heading={isMixed ? `Round 1: ${playing.title}` : undefined} />
      <Button label="Start" isMain onPress={() => party.goOn()} />
      <div class="row">
        <ActionMenu label="Change game" choices={games} />
        {!usesTouch && <Button label="Change keys" onPress={props.onChangeKeys} />}
        <Button label="Menu" command="menu" onPress={() => navigation.go(TITLE)} />
      </div>
      <Shortcut command="back" onPress={() => navigation.back()} />
    </Card>
  );
}

/** Pressing it takes the seat, or gives it up. Its keys light while they are held. */
function SeatTile(props: PartyProps & { readonly seat: number; readonly usesTouch: boolean }): JSX.Element {
  const { party, seat, usesTouch } = props;
  const { seating } = party;
  const device = seating.deviceOf(seat);
  return (
    <div class={device === null ? 'seat' : 'seat taken'} style={seatStyle(seat)}>
      <Button
        label=""
        name={`Player ${seat}: ${device === null ? 'join' : 'leave'}`}
        onPress={() => seating.set(seat, device !== null ? null : usesTouch ? 'touch' : 'any')}
      >
        <SeatNumber seat={seat} />
        <span>{stateOf(device)}</span>
        {!(usesTouch && device === null) && <SeatKeys {...props} of={party.choice.value} />}
      </Button>
    </div>
  );
}

function stateOf(device: Device | null): string {
  if (device === null) return 'Join';
  if (device === 'unplugged') return 'No pad';
  return typeof device === 'number' ? `Pad ${device + 1}` : 'Ready';
}

function adviceOf({ seating, obstacle }: Party, usesTouch: boolean): string {
  const taken = seating.taken.value;
  if (obstacle.value && taken.length > 1) return obstacle.value;
  if (usesTouch) return 'Tap a number to join. Each player gets a strip of the screen.';
  if (seating.atKeys.value.length < 2) return "To join, press one of a seat's keys, or a pad's button.";
  return 'Try holding your keys all at once. If one stays dark, change keys.';
}

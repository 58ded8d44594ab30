import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { TITLE } from '../../page/address';
import { joined } from '../../page/play/wording';
import type { Needs } from '../../page/services';
import { WINS_NEEDED } from '../../runs/party/match';
import { SEAT_CONTROLS, type SeatControl } from '../../runs/party/seat-keys';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { KeyNames, Keys, Shortcut } from '../../ui/keys';
import { ActionMenu } from '../../ui/popup';
import type { Party } from './party';
import type { PartyMode } from './party-modes';
import { SeatNumber, seatStyle } from './seat-marks';
import { type Device, SEAT_NUMBERS } from './seating';

const PAD_KEYS: Readonly<Record<SeatControl, string>> = { left: '←', right: '→', action: 'A' };

export interface PartyProps extends Needs<'keyLabels' | 'navigation' | 'settings'> {
  readonly party: Party;
}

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

export function Lesson({ of, heading }: { readonly of: PartyMode; readonly heading?: string }): JSX.Element {
  const { mode, rules } = of;
  return (
    <div>
      {heading && <h2 class="reward">{heading}</h2>}
      <p class="lines">{(rules.lesson ?? mode.ruleset.lesson ?? mode.info.lesson).join('\n')}</p>
    </div>
  );
}

/** Pressing it takes the seat, or gives it up. Its keys light while they are held. */
function SeatTile(props: PartyProps & { readonly seat: number; readonly usesTouch: boolean }): JSX.Element {
  const { party, keyLabels, seat, usesTouch } = props;
  const { seating } = party;
  const device = seating.deviceOf(seat);
  const controls = SEAT_CONTROLS.filter((control) => (party.choice.value?.mode.info.controls ?? PAD_KEYS)[control]);
  const held = [...seating.held.value.values()].filter((key) => key.seat === seat).map(({ control }) => control);
  const labelOf = (control: SeatControl): string =>
    typeof device === 'number' ? PAD_KEYS[control] : keyLabels.of(seating.keys.value[seat - 1][control]);
  return (
    <div class={device === null ? 'seat' : 'seat taken'} style={seatStyle(seat)}>
      <Button
        label=""
        name={`Player ${seat}: ${device === null ? 'join' : 'leave'}`}
        onPress={() => seating.set(seat, device !== null ? null : usesTouch ? 'touch' : 'any')}
      >
        <SeatNumber seat={seat} />
        <span>{stateOf(device)}</span>
        {device !== 'touch' && !(usesTouch && device === null) && (
          <span class="seat-keys">
            {controls.map((control) => (
              <span key={control} class={held.includes(control) ? `${control} heard` : control}>
                <Keys keys={[labelOf(control)]} />
              </span>
            ))}
          </span>
        )}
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
  const atKeys = seating.devices.value.filter((device) => device === 'keys' || device === 'any');
  if (atKeys.length < 2) return "To join, press one of a seat's keys, or a pad's button.";
  return 'Try holding your keys all at once. If one stays dark, change keys.';
}

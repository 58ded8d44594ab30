import type { InputTarget, Press } from '../../page/screen';
import { isArrow } from '../../runs/input/keys';
import { findSeatKey, SEAT_CONTROLS, type SeatKey } from '../../runs/party/seat-keys';
import { isMainButton, markedButton } from '../../ui/focus';
import type { Party } from './party';

/** Gives each key, pad and finger to its seat. On the joining screen, a first press takes the seat. */
export class PartyInput implements InputTarget {
  constructor(private readonly party: Party) {}

  /** Seats hear their keys before the page does, whatever else those are bound to. Says whether the key was a seat's. */
  hearKey({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { seating, phase } = this.party;
    const key = findSeatKey(seating.keys.peek(), code);
    const marked = markedButton();
    // With any button but the main one marked, arrows work the buttons.
    if (!key || ctrlKey || metaKey || altKey || (isArrow(code) && marked && !isMainButton(marked))) return false;
    if (repeat) return true;
    if (phase.peek() === 'ready' || seating.deviceOf(key.seat) === 'unplugged') seating.joinByKeys(key.seat);
    const device = seating.deviceOf(key.seat);
    if (device !== null && typeof device !== 'number') seating.press(code, key);
    return device !== null;
  }

  /** A pad's button, or a key that is no seat's. */
  press({ source, action, pad }: Press): boolean {
    const { party } = this;
    const { seating } = party;
    const phase = party.phase.peek();
    const seat = pad && seating.seatOf(pad.index);
    const control = SEAT_CONTROLS.find((known) => known === action);
    if (control === 'action' && pad) this.noteTap();
    if (pad && seat === undefined && pad.button !== 'b' && pad.button !== 'down') {
      seating.joinByPad(pad.index, phase === 'ready');
      if (seating.seatOf(pad.index) !== undefined) return true;
    }
    if (seat !== undefined && control) seating.press(source, { seat, control });
    if (seat !== undefined && phase === 'ready' && pad?.button === 'b') seating.set(seat, null);
    // Nobody presses Start to play, so it works even while another pad's taps keep a result up.
    else if (pad?.button === 'start' && (phase === 'ready' || phase === 'over')) party.goOn();
    // A stick that strays upward mustn't move the mark off the main button.
    else return party.isLocked.peek() || pad?.button === 'up';
    return true;
  }

  touch(source: string, key: SeatKey): void {
    this.noteTap();
    this.party.seating.press(source, key);
  }

  release(source: string): void {
    this.party.seating.release(source);
  }

  interrupt(): void {
    const { seating, phase } = this.party;
    seating.releaseAll();
    seating.notePads(navigator.getGamepads?.() ?? [], phase.peek() === 'ready');
    this.party.pause();
  }

  /** A pad's jump and a finger can also press a button, so a round's result stays up until they stop. */
  private noteTap(): void {
    const { phase, isLocked, lock } = this.party;
    if (phase.peek() === 'playing' || isLocked.peek()) lock.noteTap();
  }
}

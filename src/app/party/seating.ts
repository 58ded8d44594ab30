import { computed, signal } from '@preact/signals';
import { InputLatch } from '../../runs/input/input-latch';
import type { Entrant } from '../../runs/party/round';
import { DEFAULT_SEAT_KEYS, type SeatKey } from '../../runs/party/seat-keys';

export const SEAT_NUMBERS: readonly number[] = DEFAULT_SEAT_KEYS.map((_, index) => index + 1);

/** What a seat is played with. A number is a pad's index. `any` is its keys, unless a pad comes first. */
export type Device = 'any' | 'keys' | 'touch' | 'unplugged' | number;

/** Who has joined, what each plays with, and what they are holding down. */
export class Seating {
  readonly keys = signal(DEFAULT_SEAT_KEYS);
  /** Seat 1's first. Null for a free seat. */
  readonly devices = signal<readonly (Device | null)[]>(SEAT_NUMBERS.map(() => null));
  /** By the key, button or finger. */
  readonly held = signal<ReadonlyMap<string, SeatKey>>(new Map());
  readonly taken = computed(() => SEAT_NUMBERS.filter((seat) => this.deviceOf(seat) !== null));
  readonly atKeys = computed(() =>
    SEAT_NUMBERS.filter((seat) => this.deviceOf(seat) === 'keys' || this.deviceOf(seat) === 'any'),
  );
  readonly hasTouch = computed(() =>
    (this.taken.value.length > 0 ? this.devices.value : [this.likely]).includes('touch'),
  );
  private readonly latches = SEAT_NUMBERS.map(() => new InputLatch());

  /** `likely` is what people will play with, until they have shown it. */
  constructor(readonly likely: 'any' | 'touch') {}

  deviceOf(seat: number): Device | null {
    return this.devices.value[seat - 1];
  }

  /** Undefined if no seat has it. */
  seatOf(...devices: (Device | null)[]): number | undefined {
    return SEAT_NUMBERS.find((seat) => devices.includes(this.deviceOf(seat)));
  }

  entrants(): Entrant[] {
    return this.taken.value.map((number) => ({ number, latch: this.latches[number - 1] }));
  }

  set(seat: number, device: Device | null): void {
    if (device !== this.deviceOf(seat)) this.devices.value = this.devices.value.with(seat - 1, device);
  }

  /** A seat goes with its keys, so a pad that had it moves to a free one. With none free, the pad stays. */
  joinByKeys(seat: number): void {
    const device = this.deviceOf(seat);
    if (typeof device === 'number') {
      const free = this.seatOf(null, 'any');
      if (free === undefined) return;
      this.set(free, device);
    }
    this.set(seat, 'keys');
  }

  /** A pad takes the seat of one that was unplugged. While seats are open, it takes a free one too. */
  joinByPad(index: number, areSeatsOpen: boolean): void {
    const seat = this.seatOf('unplugged') ?? (areSeatsOpen ? this.seatOf(null, 'any') : undefined);
    if (seat !== undefined) this.set(seat, index);
  }

  /** A pad that has gone leaves its seat free, or during a match keeps it for the next. */
  notePads(pads: readonly unknown[], areSeatsOpen: boolean): void {
    for (const seat of SEAT_NUMBERS) {
      const device = this.deviceOf(seat);
      if (typeof device === 'number' && !pads[device]) this.set(seat, areSeatsOpen ? null : 'unplugged');
    }
  }

  press(source: string, key: SeatKey): void {
    this.latches[key.seat - 1].press(source, key.control);
    this.held.value = new Map(this.held.value).set(source, key);
  }

  release(source: string): void {
    const held = new Map(this.held.value);
    for (const latch of this.latches) latch.release(source);
    if (held.delete(source)) this.held.value = held;
  }

  releaseAll(): void {
    for (const latch of this.latches) latch.releaseAll();
    this.held.value = new Map();
  }
}

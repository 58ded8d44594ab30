import { type Control, IDLE, INPUT_OF, type Input, STEERING } from '../../core/input';
import { DragFollower } from './drag-follower';

/**
 * Holds presses until a tick takes them. Every change of direction lasts at least one tick and every
 * press counts once, however many fall inside a frame.
 */
export class InputLatch {
  /** Steers for a dragging finger, on the ticks when no key does. */
  readonly follower = new DragFollower();
  /** What is held down, by key, button or finger; the latest last. */
  private readonly held = new Map<string, Input>();
  private turns: Input[] = [];
  private presses: Input[] = [];

  press(source: string, control: Control): void {
    const input = INPUT_OF[control];
    if (input & STEERING) {
      this.held.delete(source);
      this.held.set(source, input);
      this.turns.push(input);
    } else {
      this.presses.push(input);
    }
  }

  release(source: string): void {
    const before = this.direction();
    if (this.held.delete(source) && this.direction() !== before) this.turns.push(this.direction());
  }

  next(): Input {
    return (this.turns.shift() ?? this.direction()) | (this.presses.shift() ?? IDLE);
  }

  /** Forgets presses made while nothing was running. What is still held stays held. */
  dropPresses(): void {
    this.turns = [];
    this.presses = [];
    this.follower.stop();
  }

  releaseAll(): void {
    this.held.clear();
    this.dropPresses();
  }

  private direction(): Input {
    return [...this.held.values()].at(-1) ?? IDLE;
  }
}

import { ACTION, LEFT, RIGHT } from '../../src/core/input';
import { InputLatch } from '../../src/runs/input/input-latch';
import { Round } from '../../src/runs/party/round';
import { range } from './play';

const TICK_MS = 1000 / 120 + 1e-6;

export function startRound(setup, count: number): Round {
  const entrants = range(count).map((index) => ({ number: index + 1, latch: new InputLatch() }));
  const round = new Round(setup, entrants, 100);
  round.start();
  return round;
}

/** Presses each seat's keys so that its next tick gets `inputFor(seat)`, and plays that tick. */
export function stepRound(round: Round, inputFor: (seat) => number): void {
  for (const seat of round.seats) {
    const input = inputFor(seat);
    seat.latch.releaseAll();
    if (input & LEFT) seat.latch.press('key', 'left');
    if (input & RIGHT) seat.latch.press('key', 'right');
    if (input & ACTION) seat.latch.press('key', 'action');
  }
  round.advance(TICK_MS);
}

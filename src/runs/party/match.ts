export const WINS_NEEDED = 3;

/** The number of the seat that won each round so far, or null for a draw. */
export type Match = readonly (number | null)[];

export function winsOf(match: Match, seat: number): number {
  return match.filter((winner) => winner === seat).length;
}

/** Null until somebody has won enough rounds. */
export function championOf(match: Match): number | null {
  return match.find((winner) => winner !== null && winsOf(match, winner) >= WINS_NEEDED) ?? null;
}

/** From 1. Seats with as many wins share a rank. */
export function rankOf(match: Match, seats: readonly number[], seat: number): number {
  return 1 + seats.filter((other) => winsOf(match, other) > winsOf(match, seat)).length;
}

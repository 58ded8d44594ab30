import { grid } from '../../../scenes/draw/text-art';

/** Round things are drawn in cells of half the board's size, or they wouldn't look round. */
export const ROUND_SCALE = 0.5;
const TURN_FRAMES = 6;

/** `out` runs from 0 at the middle to 1 at the rim, and `round` from 0 to 1, clockwise from the top. */
export function disc(radius: number, glyphAt: (out: number, round: number) => string): string {
  return grid(4 * radius + 1, 2 * radius + 1, (column, row) => {
    const [x, y] = [(column - 2 * radius) / 2, row - radius];
    const out = Math.hypot(x, y) / (radius + 0.3);
    return out > 1 ? ' ' : glyphAt(out, (Math.atan2(x, -y) / (2 * Math.PI) + 1) % 1);
  });
}

/** The frames of a disc of equal parts, which turns by one of them. Here `round` runs across one part. */
export function wheel(radius: number, parts: number, glyphAt: (out: number, round: number) => string): string[] {
  return Array.from({ length: TURN_FRAMES }, (_, frame) =>
    disc(radius, (out, round) => glyphAt(out, (round * parts + 1 - frame / TURN_FRAMES) % 1)),
  );
}

export function gear(radius: number, teeth: number): string[] {
  return wheel(radius, teeth, (out, round) => {
    if (out > 0.82) return round < 0.5 ? '%' : ' ';
    if (out > 0.64) return '%';
    if (out < 0.26) return '@';
    return Math.abs(round - 0.25) * out < 0.08 ? '+' : ' ';
  });
}

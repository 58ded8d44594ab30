/** A label and its value. Two halves share a line. */
export interface Figure {
  readonly label: string;
  readonly value: string | number;
  readonly isHalf?: boolean;
}

export const OVERLAY_COLUMNS = 32;
const HALF_COLUMNS = 15;
const GRAPH_ROWS = 2;
export const GRAPH_BARS = OVERLAY_COLUMNS - 8;

export function lineOf({ label, value }: Figure, columns = OVERLAY_COLUMNS): string {
  const figure = ` ${value}`;
  return label.slice(0, columns - figure.length).padEnd(columns - figure.length) + figure;
}

export function layOutFigures(figures: readonly Figure[]): string[] {
  const lines: string[] = [];
  for (const figure of figures) {
    if (!figure.isHalf) lines.push(lineOf(figure));
    else if (lines.at(-1)?.length !== HALF_COLUMNS) lines.push(lineOf(figure, HALF_COLUMNS));
    else lines[lines.length - 1] += `  ${lineOf(figure, HALF_COLUMNS)}`;
  }
  return lines;
}

/** A bar for each count, the newest at the right. The least of them is half a row high, and the most fills the graph. */
export function graphOf(counts: readonly number[]): string[] {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const halves = counts.map((count) => 1 + Math.round(((count - least) * (2 * GRAPH_ROWS - 1)) / (most - least || 1)));
  return Array.from({ length: GRAPH_ROWS }, (_, row) => {
    const below = 2 * (GRAPH_ROWS - 1 - row);
    const bars = halves.map((height) => (height > below + 1 ? '█' : height > below ? '▄' : ' '));
    return lineOf({ label: bars.join('').padStart(GRAPH_BARS), value: row === 0 ? `max ${most}` : `min ${least}` });
  });
}

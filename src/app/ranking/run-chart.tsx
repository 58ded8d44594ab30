import type { JSX } from 'preact';
import { describeResult } from '../../records/describe-result';
import type { StoredRun } from '../../records/stored-run';
import type { ModeInfo } from '../../runs/setup/mode';
import { chartHeights } from './chart-heights';

const ROWS = 4;

interface ChartProps {
  readonly info: ModeInfo;
  readonly runs: readonly StoredRun[];
}

/** Recent runs as columns of text, oldest first. Taller is better. */
export function RunChart({ info, runs }: ChartProps): JSX.Element | null {
  if (runs.length < 2) return null;
  const halves = chartHeights(info, runs).map((height) => Math.max(1, Math.round(height * ROWS * 2)));
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const floor = (ROWS - 1 - row) * 2;
    return halves.map((height) => (height >= floor + 2 ? '##' : height > floor ? '..' : '  ')).join(' ');
  });
  return (
    <figure class="chart">
      <pre role="img" aria-label={runs.map((run) => describeResult(info, run)).join(', ')}>
        {rows.join('\n')}
      </pre>
      <figcaption class="muted">Last {runs.length} runs. Taller is better.</figcaption>
    </figure>
  );
}

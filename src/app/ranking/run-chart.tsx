import type { JSX } from 'preact';
import { modeInfo } from '../../games/catalog';
import { describeResult, overParTenths } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';

const ROWS = 4;

/** Recent runs as columns of text, oldest first. Taller is better. */
export function RunChart({ runs }: { readonly runs: readonly StoredRun[] }): JSX.Element | null {
  if (runs.length < 2) return null;
  const merits = runs.map(meritOf);
  const best = Math.max(...merits, Number.MIN_VALUE);
  const halves = merits.map((merit) => Math.max(1, Math.round((merit / best) * ROWS * 2)));
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const floor = (ROWS - 1 - row) * 2;
    return halves.map((height) => (height >= floor + 2 ? '##' : height > floor ? '..' : '  ')).join(' ');
  });
  return (
    <figure class="chart">
      <pre role="img" aria-label={runs.map(describeResult).join(', ')}>
        {rows.join('\n')}
      </pre>
      <figcaption class="muted">Last {runs.length} runs, oldest first. Taller is better.</figcaption>
    </figure>
  );
}

function meritOf(run: StoredRun): number {
  if (modeInfo(run).measure !== 'par') return run.result.score;
  // Ten seconds over par is half the height of par itself, and a loss has none.
  return 1 / Math.max(1, 100 + overParTenths(run));
}

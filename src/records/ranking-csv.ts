import Papa from 'papaparse';
import { tenthsOf } from '../core/format';
import type { Job } from '../core/job';
import type { ModeInfo } from '../runs/setup/mode';
import { describeResult } from './describe-result';
import { earnsRank, starCount } from './ranking';
import type { StoredRun } from './stored-run';

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** The start of a name, or of what a spreadsheet set to other separators would take for a cell, if a formula follows. */
const BEFORE_A_FORMULA = /(?<=^|[,;\t\r\n])(?=[\s"\p{C}]*[=+\-@＝＋－＠])/gu;

type Cell = string | number | null;

const COLUMNS: Readonly<Record<string, (run: StoredRun, info: ModeInfo, index: number) => Cell>> = {
  place: (run, info, index) => (earnsRank(info, run) ? index + 1 : null),
  name: ({ name }) => name.replace(BEFORE_A_FORMULA, "'"),
  result: (run, info) => describeResult(info, run),
  score: ({ result }) => result.score,
  seconds: ({ result }) => tenthsOf(result.ticks) / 10,
  par_seconds: ({ par }) => (par === 0 ? null : tenthsOf(par) / 10),
  stars: ({ result }, { measure }) => (measure === 'stars' ? starCount(result.stars) : null),
  outcome: ({ result }) => result.outcome,
  date_utc: ({ date }) => new Date(date).toISOString().replace('T', ' ').slice(0, -'.000Z'.length),
  game: ({ game }) => game,
  mode: ({ mode }) => mode,
  speed: ({ speed }) => speed,
  level: ({ level }) => `${level.kind} ${level.id}`,
  origin: ({ origin }) => origin,
  rules: ({ rules }) => rules,
};

/** The runs in the order given, which is that of their ranks. */
export function* rankingCsv(info: ModeInfo, runs: readonly StoredRun[]): Job<string> {
  let csv = BYTE_ORDER_MARK + lineOf(Object.keys(COLUMNS));
  for (const [index, run] of runs.entries()) {
    csv += lineOf(Object.values(COLUMNS).map((cellOf) => cellOf(run, info, index)));
    yield index / runs.length;
  }
  return csv;
}

function lineOf(cells: Cell[]): string {
  return `${Papa.unparse([cells])}\r\n`;
}

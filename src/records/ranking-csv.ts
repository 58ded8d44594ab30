import Papa from 'papaparse';
import { tenthsOf } from '../core/format';
import { describeResult, starCount } from './ranking';
import type { StoredRun } from './stored-run';

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** The start of a name, or of what a spreadsheet set to other separators would take for a cell, if a formula follows. */
const BEFORE_A_FORMULA = /(?<=^|[,;\t\r\n])(?=[\s"\p{C}]*[=+\-@＝＋－＠])/gu;

const COLUMNS: Readonly<Record<string, (run: StoredRun, index: number) => string | number | null>> = {
  place: (_, index) => index + 1,
  name: ({ name }) => name.replace(BEFORE_A_FORMULA, "'"),
  result: describeResult,
  score: ({ result }) => result.score,
  seconds: ({ result }) => tenthsOf(result.ticks) / 10,
  par_seconds: ({ par }) => (par === 0 ? null : tenthsOf(par) / 10),
  stars: ({ room, result }) => (room === null ? null : starCount(result.stars)),
  outcome: ({ result }) => result.outcome,
  date_utc: ({ date }) => new Date(date).toISOString().replace('T', ' ').slice(0, -'.000Z'.length),
  game: ({ game }) => game,
  mode: ({ mode }) => mode,
  speed: ({ speed }) => speed,
  level: levelOf,
  origin: ({ origin }) => origin,
};

/** The runs in the order given, which is their places. */
export function rankingCsv(runs: readonly StoredRun[]): string {
  const rows = runs.map((run, index) => Object.values(COLUMNS).map((cellOf) => cellOf(run, index)));
  return `${BYTE_ORDER_MARK}${Papa.unparse([Object.keys(COLUMNS), ...rows])}\r\n`;
}

function levelOf({ seed, courseId, room }: StoredRun): string {
  if (room !== null) return `room ${room}`;
  return courseId === null ? `seed ${seed}` : `course ${courseId}`;
}

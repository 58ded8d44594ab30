import Papa from 'papaparse';
import { tidyName } from './course';

/** A spreadsheet would run a name that starts like this as a formula, or we would skip it as a comment or as empty. */
const NEEDS_GUARD = /^'*[=+\-@#,;"]/;

export function nameOfFile(fileName: string): string {
  const base = fileName.split(/[\\/]/).at(-1) ?? '';
  return tidyName(base.replace(/(?<=.)\.\w+$/, ''));
}

/** The name on a title line, without what a spreadsheet puts round it. "Level #3" holds no comment. */
export function readTitle(line: string): string {
  const bare = line.replace(/^(?:[\s,;]|""(?=[\s,;]))+/, '');
  const title = bare.startsWith('"') ? unquoted(bare) : withoutEmptyCells(bare.split(/#(?!\d)/, 1)[0]);
  return tidyName(title.startsWith("'") && NEEDS_GUARD.test(title) ? title.slice(1) : title);
}

/** A title line that reads back as this name, and that a spreadsheet takes as text. */
export function writeTitle(name: string): string {
  const guarded = NEEDS_GUARD.test(name) ? `'${name}` : name;
  return Papa.unparse([[guarded]], { quotes: /[;#=`]/.test(guarded) });
}

function unquoted(text: string): string {
  const delimiter = /"([,;\t])(?:"|[\s,;]*$)/.exec(text.replaceAll('""', ''))?.[1] ?? ',';
  const { data, errors } = Papa.parse<string[]>(text.trimEnd(), { delimiter, newline: '\n' });
  if (errors.length > 0) return withoutEmptyCells(text);
  return data[0].filter((cell) => cell !== '').join(' ');
}

function withoutEmptyCells(text: string): string {
  return text.replace(/(?<![\s,;])[\s,;]+$/, '');
}

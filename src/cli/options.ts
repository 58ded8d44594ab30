import type { CAC } from 'cac';
import { Refusal } from '../core/refusal';

// cac reads "007", "0x10" and "" as numbers, and "-1" as another option. A mark in front keeps a value text.
const MARK = ':';

export type TypedOptions = Readonly<Record<string, string | undefined>>;

/** The arguments, with the value of each option marked for `typedOptions` to recover. */
export function keepValuesAsTyped(argv: readonly string[], cli: CAC): string[] {
  const withValues = cli.commands.flatMap(({ options }) => options.filter(({ isBoolean }) => !isBoolean));
  const flags = new Set(withValues.map(({ name }) => `--${name}`));
  const marked: string[] = [];
  for (let index = 0; index < argv.length; index++) {
    const [flag] = argv[index].split('=', 1);
    const hasNextWord = index + 1 < argv.length && !argv[index + 1].startsWith('--');
    if (!flags.has(flag)) marked.push(argv[index]);
    else if (flag !== argv[index]) marked.push(argv[index].replace('=', `=${MARK}`));
    else marked.push(hasNextWord ? `${flag}=${MARK}${argv[++index]}` : flag);
  }
  return marked;
}

export function typedOptions(parsed: object): TypedOptions {
  const given = Object.entries(parsed).filter(([name]) => name !== '--');
  return Object.fromEntries(
    given.map(([name, value]) => {
      if (typeof value !== 'string') throw new Refusal(`Give --${name} once, with one value.`);
      return [name, value.slice(MARK.length)];
    }),
  );
}

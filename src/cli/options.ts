import type { CAC } from 'cac';
import { Refusal } from '../core/refusal';

// cac reads "007", "0x10" and "" as numbers, and "-1" as another option. A mark in front keeps a value text.
const MARK = ':';

export type TypedOptions = Readonly<Record<string, string | undefined>>;

/** The arguments, with the value of each option marked for `typedOptions` to recover. */
export function keepValuesAsTyped(argv: readonly string[], cli: CAC): string[] {
  const options = new Map(cli.commands.flatMap(({ options }) => options.map((each) => [`--${each.name}`, each])));
  const marked: string[] = [];
  for (let index = 0; index < argv.length; index++) {
    const [flag] = argv[index].split('=', 1);
    const hasNextWord = index + 1 < argv.length && !argv[index + 1].startsWith('--');
    const option = options.get(flag);
    if (!option) marked.push(argv[index]);
    // Without a value of its own, a switch would have the word after it read as a number.
    else if (option.isBoolean) marked.push(flag === argv[index] ? `${flag}=true` : argv[index]);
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

import { parseWholeNumber } from '../../core/parse-number';
import { quoted, Refusal } from '../../core/refusal';
import { SEEDS } from '../../runs/setup/level';
import { type ModeName, newestRules } from '../../runs/setup/mode';
import type { Catalog } from './catalog';

// The address bar and the command line name a level in the same words, and get the same answers.

/** A level as it was typed, such as `seed` and `7`. Its LevelKind reads the text once the rules have loaded. */
export interface LevelChoice {
  readonly kind: string;
  readonly text: string;
}

/** In place of a seed's number, asks for the day's. */
export const DAILY = 'daily';
/** In place of a seed's number, asks for a new one for each run. A mode that plays seeds first needs no asking. */
export const FRESH = 'new';

export function parseModeName({ games }: Catalog, gameText: string, modeText?: string): ModeName {
  const game = games.find(({ id }) => id === gameText);
  if (!game) throw new Refusal(`There is no game called ${quoted(gameText)}. Choose ${idsOf(games)}.`);
  if (modeText === undefined) return { game: game.id, mode: game.modes[0].id };
  const mode = game.modes.find(({ id }) => id === modeText);
  if (!mode) throw new Refusal(`${game.title} has no mode called ${quoted(modeText)}. Choose ${idsOf(game.modes)}.`);
  return { game: game.id, mode: mode.id };
}

/** The words that can choose a level in any game. */
export function levelKindNames({ games }: Catalog): string[] {
  return [...new Set(games.flatMap(({ modes }) => modes.flatMap(({ levelKinds }) => levelKinds)))];
}

/** `textOf` gives what was typed after a word. Of several that the mode plays, the last in its list wins. */
export function parseLevelChoice(
  catalog: Catalog,
  name: ModeName,
  textOf: (kind: string) => string | undefined,
): LevelChoice | undefined {
  const { levelKinds } = catalog.modeInfo(name);
  const typed = levelKindNames(catalog).flatMap((kind) => {
    const text = textOf(kind);
    return text === undefined ? [] : { kind, text };
  });
  for (const { kind, text } of typed) {
    if (!levelKinds.includes(kind)) {
      throw new Refusal(`${catalog.titleOf(name)} has no ${kind}s, so the ${kind} ${quoted(text)} can't be used.`);
    }
    if (isNumberedSeed({ kind, text })) SEEDS.parseId(text);
  }
  return typed.sort((a, b) => levelKinds.indexOf(a.kind) - levelKinds.indexOf(b.kind)).at(-1);
}

export function isNumberedSeed(choice: LevelChoice | undefined): boolean {
  return choice?.kind === SEEDS.name && choice.text !== DAILY && choice.text !== FRESH;
}

/** With no version named, a numbered seed means version 1, so that bookmarks from the first release keep their level. */
export function parseRules(catalog: Catalog, name: ModeName, text?: string, choice?: LevelChoice): number {
  const newest = newestRules(catalog.modeInfo(name));
  if (text !== undefined) return parseWholeNumber('rules version', text, 1, newest);
  return isNumberedSeed(choice) ? 1 : newest;
}

function idsOf(choices: readonly { readonly id: string }[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices.map(({ id }) => id));
}

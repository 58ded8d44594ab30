import { withoutOverrides } from '../../core/characters';
import { hashText } from '../../core/hash';
import { quoted, Refusal } from '../../core/refusal';
import { fitsAsName, NAME_LENGTH } from '../settings';

/** The id tells players apart, so two of one name stay two, and one who renames stays one. */
export interface Player {
  /** 32 bits, drawn at random. */
  readonly id: number;
  readonly name: string;
}

const TRAITS = ['Swift', 'Lucky', 'Bold', 'Calm', 'Sly', 'Keen', 'Merry', 'Brave'];
const ANIMALS = ['Otter', 'Fox', 'Owl', 'Moth', 'Wren', 'Yak', 'Lynx', 'Hare', 'Crab', 'Newt', 'Mole'];

/** Control characters, and halves of a surrogate pair. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** One line of text in any script. Empty if nothing of it would show. */
export function tidyPlayerName(text: string): string {
  const name = withoutOverrides(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  return VISIBLE.test(name) ? name : '';
}

export function checkNameLength(name: string): void {
  if (!fitsAsName(name)) {
    throw new Refusal(`The name ${quoted(name)} is longer than ${NAME_LENGTH} characters, the limit for a name.`);
  }
}

/** A name such as "Swift Otter", for a player who hasn't chosen one. */
export function defaultName(id: number): string {
  return `${TRAITS[id % TRAITS.length]} ${ANIMALS[id % ANIMALS.length]}`;
}

export function playerOf(id: number, name: string): Player {
  return { id, name: tidyPlayerName(name) || defaultName(id) };
}

/** For the command, where the name alone identifies the player. */
export function parsePlayer(text: string): Player {
  const name = tidyPlayerName(text);
  if (name === '') throw new Refusal('A name needs at least one visible character.');
  checkNameLength(name);
  return { id: hashText(name.normalize()), name };
}

/** What to call each player or level. Those that share a name are numbered in the order of their ids, as in "Ada (2)". */
export function distinctNames<Id>(named: readonly { readonly id: Id; readonly name: string }[]): string[] {
  return named.map(({ id, name }) => {
    const earlier = named.filter((other) => other.name === name && other.id < id).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });
}

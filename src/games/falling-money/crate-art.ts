import { type Art, artOf } from '../../core/art';
import type { Perk } from './perks';
import type { PerkTable } from './tables';

/** What a crate says: its name, what it does in two lines, and its price if it has one. */
export function wordsOf(perk: Perk, { headStart, streak, jackpot }: PerkTable['perks']): readonly string[] {
  return {
    Wide: ['WIDE', 'A wider', 'basket', 'Rubbish fits'],
    Lid: ['LID', 'One spill', 'forgiven', 'Every shift'],
    Daredevil: ['DAREDEVIL', 'Rubbish beside', 'you pays', ''],
    HeadStart: ['HEAD START', 'Multiplier', `starts ${headStart.gain} up`, `Tops ${headStart.price} lower`],
    Streak: ['STREAK', 'Multiplier', `goes ${streak} higher`, ''],
    Jackpot: ['JACKPOT', `Bank ${jackpot.load},`, `win ${jackpot.bonus}`, 'Less pays half'],
  }[perk];
}

export function crateArt(perk: Perk, { crates, perks }: PerkTable): Art {
  const inside = crates.width - 2;
  const centred = (words: string, filler: string): string =>
    words.padStart((inside + words.length) >> 1, filler).padEnd(inside, filler);
  const [name, ...lines] = wordsOf(perk, perks);
  return artOf([
    `┌${centred(` ${name} `, '─')}┐`,
    ...lines.map((line) => `│${centred(line, ' ')}│`),
    `└${centred('', '─')}┘`,
  ]);
}

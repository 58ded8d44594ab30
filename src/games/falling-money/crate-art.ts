import { type Art, artOf } from '../../core/art';
import type { Perk } from './perks';
import type { PerkTable } from './tables';

/** What a crate says: its name, what it does in two lines, and any small print. */
export function wordsOf(perk: Perk, { lid, streak, jackpot }: PerkTable['perks']): readonly string[] {
  return {
    Wide: ['WIDE', 'Wider basket', 'catches more', '(rubbish too)'],
    Lid: ['LID', 'Loads survive', 'one spill', `(quota +${lid.quotaPercent}%)`],
    Daredevil: ['DAREDEVIL', 'Near misses', 'pay too', ''],
    HeadStart: ['HEAD START', 'Multiplier', 'starts higher', ''],
    Streak: ['STREAK', 'Multiplier', 'climbs higher', `(quota +${streak.quotaPercent}%)`],
    Jackpot: ['JACKPOT', `Bank ${jackpot.load},`, `win ${jackpot.bonus}`, '(or lose half)'],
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

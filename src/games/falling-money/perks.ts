import { type EntityId, hasComponent } from 'bitecs';
import { Random } from '../../core/random';
import type { MoneyWorld } from './components';

/** Each is the name of a component. */
export const PERKS = ['Wide', 'Lid', 'Daredevil', 'HeadStart', 'Streak', 'Jackpot'] as const;
export type Perk = (typeof PERKS)[number];

const PAIRS_PER_DEAL = PERKS.length / 2;

/** The crates that open a shift, from the second on. The perks are shuffled and dealt in pairs, over and over. */
export function pairFor(seed: number, shift: number): Perk[] {
  const offer = shift - 2;
  const random = new Random(seed, 'crates', Math.floor(offer / PAIRS_PER_DEAL));
  const left: Perk[] = [...PERKS];
  const dealt = PERKS.flatMap(() => left.splice(random.between(0, left.length - 1), 1));
  const first = 2 * (offer % PAIRS_PER_DEAL);
  return dealt.slice(first, first + 2);
}

/** How many crates of a perk an entity has caught. */
export function perkLevel(world: MoneyWorld, perk: Perk, entity: EntityId = world.player): number {
  const component = world.components[perk];
  return hasComponent(world, entity, component) ? component.level[entity] : 0;
}

export function perkCount(world: MoneyWorld, entity: EntityId = world.player): number {
  return PERKS.reduce((count, perk) => count + perkLevel(world, perk, entity), 0);
}

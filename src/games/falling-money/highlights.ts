import type { MoneyWorld } from './components';

/** A bank or a jackpot. Squared, so that one big one beats several small ones. Classic has only its finish. */
export function worthWatching({ events }: MoneyWorld): number {
  return events.reduce((sum, { type, amount }) => sum + (type === 'banked' || type === 'jackpot' ? amount ** 2 : 0), 0);
}

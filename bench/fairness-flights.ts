import { formatTime } from '../src/core/format';
import { GAMES, type ModeName, modeInfo, titleOf } from '../src/games/catalog';
import type { Setup } from '../src/games/mode';
import { fly } from '../src/pilot/pilot';

/** One way of flying a mode. */
export interface Check extends ModeName {
  readonly greedy: boolean;
}

/** Every mode, and Flappy Block's again with a pilot that takes every black box and bone it can. */
export const CHECKS: readonly Check[] = GAMES.flatMap(({ id: game, modes }) =>
  modes.flatMap(({ id: mode }) =>
    (game === 'flappy-block' ? [false, true] : [false]).map((greedy) => ({ game, mode, greedy })),
  ),
);

export function titleOfCheck(check: Check): string {
  return `${titleOf(check)}${check.greedy ? ', greedy' : ''}`;
}

/** Flies a level through the real systems. Returns what went wrong, or null if the level proved fair. */
export function faultOf(setup: Setup, greedy: boolean): string | null {
  const { outcome, ticks, stars } = fly(setup, { greedy }).result();
  const { measure } = modeInfo(setup);
  if (outcome === 'lost') return `lost after ${formatTime(ticks)}`;
  if (measure === 'par' && outcome !== 'won') return `not won after ${formatTime(ticks)}`;
  if (measure === 'stars' && greedy && stars !== 0b111) return 'won without every bone';
  return null;
}

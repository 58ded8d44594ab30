import { formatTime } from '../src/core/format';
import { fly, type PilotOptions } from '../src/pilot/pilot';
import type { ModeName, Setup } from '../src/runs/setup/mode';
import { MODES, stylesOf, titleOf } from './modes';

/** One way of flying one version of a mode. */
export interface Check extends ModeName {
  readonly rules: number;
  /** The name of the kind of level that it flies. */
  readonly kind: string;
  readonly greedy: boolean;
}

/** Every mode on each kind of built-in level, and Flappy Block's again with a pilot that takes every black box and bone it can. */
export const CHECKS: readonly Check[] = MODES.flatMap(({ game, mode, rules, ruleset }) =>
  ruleset.levelKinds
    .filter(({ isPlayerMade }) => !isPlayerMade)
    .flatMap(({ name: kind }) =>
      (game === 'flappy-block' ? [false, true] : [false]).map((greedy) => ({ game, mode, rules, kind, greedy })),
    ),
);

export function titleOfCheck(check: Check): string {
  return `${titleOf({ ...check, level: { kind: check.kind } })}${check.greedy ? ', greedy' : ''}`;
}

/** Flies a level through the real systems. Returns what went wrong, or null if the level proved fair. */
export function faultOf(setup: Setup, options: PilotOptions): string | null {
  const { outcome, ticks, stars } = fly(setup, stylesOf(setup), options).result();
  const { measure } = setup.info;
  if (outcome === 'lost') return `lost after ${formatTime(ticks)}`;
  if (measure === 'par' && outcome !== 'won') return `not won after ${formatTime(ticks)}`;
  if (measure === 'stars' && options.greedy && stars !== 0b111) return 'won without every bone';
  return null;
}

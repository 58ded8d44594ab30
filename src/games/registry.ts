import { Refusal } from '../core/refusal';
import { type ModeName, titleOf } from './catalog';
import { fallingMoneyClassic } from './falling-money/classic';
import { fallingMoneyRush } from './falling-money/rush';
import { flappyBlockClassic } from './flappy-block/classic';
import { flappyBlockEscape } from './flappy-block/escape';
import type { Mode, Setup } from './mode';
import { skyFightAce } from './sky-fight/ace';
import { skyFightClassic } from './sky-fight/classic';

/** Every version of every mode, older before newer. A released version stays, so that its replays play. */
export const MODES: readonly Mode[] = [
  fallingMoneyClassic,
  fallingMoneyRush,
  skyFightClassic,
  skyFightAce,
  flappyBlockClassic,
  flappyBlockEscape,
];

export function findMode(name: ModeName & { readonly rules: number }): Mode {
  const found = versionsOf(name).find(({ version }) => version === name.rules);
  if (found) return found;
  throw new Refusal(
    `This run uses version ${name.rules} of the rules of ${titleOf(name)}, from a newer Freefall Arcade. Update to open it.`,
  );
}

/** A level under the newest rules. */
export function newSetup({ game, mode }: ModeName, level: Pick<Setup, 'seed' | 'course' | 'room'>): Setup {
  const rules = Math.max(...versionsOf({ game, mode }).map(({ version }) => version));
  return { game, mode, rules, ...level };
}

function versionsOf(name: ModeName): Mode[] {
  return MODES.filter(({ game, mode }) => game === name.game && mode === name.mode);
}

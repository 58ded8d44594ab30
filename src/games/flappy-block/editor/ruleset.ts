import { seedLevel } from '../../../runs/setup/level';
import type { Setup } from '../../../runs/setup/mode';
import type { Ruleset } from '../../../runs/setup/ruleset';
import type { FactoryWorld } from '../components';
import type { FactoryTable } from '../tables';

/** The engine hands a mode over without its game's types. The editor is only ever given this game's. */
export function rulesetOf({ ruleset }: Pick<Setup, 'ruleset'>): Ruleset<FactoryWorld> {
  return ruleset as Ruleset<FactoryWorld>;
}

export function tableOf(mode: Pick<Setup, 'ruleset'>): FactoryTable {
  return rulesetOf(mode).configure(seedLevel(0)).table;
}

/** A setup with parts of its ruleset replaced, for the editor's own use. Its runs can't be stored or shared. */
export function withRuleset(setup: Setup, parts: Partial<Ruleset<FactoryWorld>>): Setup {
  return { ...setup, ruleset: { ...setup.ruleset, ...parts } };
}

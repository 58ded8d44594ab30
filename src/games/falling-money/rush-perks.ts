import type { Ruleset } from '../../runs/setup/ruleset';
import { collision } from '../../systems/collision';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { savePreviousPosition } from '../../systems/save-previous-position';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { PerkWorld } from './components';
import { perkLevel } from './perks';
import { rush } from './rush';
import { bank } from './systems/bank';
import { catchForLoad } from './systems/catch';
import { dropCrates, openCrates } from './systems/crates';
import { judgeShift } from './systems/judge-shift';
import { daredevil, headStart, jackpot, leastMultiplier, lid } from './systems/perks';
import { RUSH_TABLE_2 } from './tables';

/** Rush with crates between its shifts. */
export const RUSH_2: Ruleset<PerkWorld> = {
  ...rush(RUSH_TABLE_2, loadText),
  systems: {
    savePreviousPosition,
    input,
    spawn,
    fall,
    collision,
    daredevil,
    lid,
    catchForLoad,
    openCrates,
    score,
    jackpot,
    bank,
    headStart,
    judgeShift,
    dropCrates,
  },
};

/** Three perks show here: the load that wins a jackpot, and the multiplier's least and most. The rest show on the basket. */
function loadText(world: PerkWorld): string {
  const { Load, Multiplier } = world.components;
  const { player } = world;
  const load = Load.amount[player];
  const wanted = perkLevel(world, 'Jackpot') > 0 ? `/${world.table.perks.jackpot.load}` : '';
  return `Load ${load}${wanted} x${Multiplier.value[player]}${multiplierLimits(world)}`;
}

/** Those that a perk has raised. The line has no room to name both. */
function multiplierLimits(world: PerkWorld): string {
  const [least, top] = [leastMultiplier(world, world.player), world.components.Multiplier.top[world.player]];
  if (least >= top) return '';
  if (perkLevel(world, 'Streak') > 0) return least > 1 ? `(${least}-${top})` : ` max ${top}`;
  return least > 1 ? ` min ${least}` : '';
}

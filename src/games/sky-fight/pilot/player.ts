import type { PlayerMaker } from '../../../pilot/player';
import type { SkyWorld } from '../components';
import { dasher } from './dasher';
import { dodger } from './dodger';

/** It dashes only where that cuts planes. */
export const makePlayer: PlayerMaker<SkyWorld> = (skill, random, temper, world) =>
  temper === 'risky' && world.queries.cutters.length > 0 ? dasher(skill, random) : dodger(skill, random, temper);

import type { PlayerMaker } from '../../../pilot/player';
import type { MoneyWorld } from '../components';
import { catcher } from './catcher';

export const makePlayer: PlayerMaker<MoneyWorld> = (skill, random, temper) => catcher(skill, random, temper);

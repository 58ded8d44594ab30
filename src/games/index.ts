import type { GameManifest } from '../page/catalog/manifest';
import { FALLING_MONEY } from './falling-money/manifest';
import { FLAPPY_BLOCK } from './flappy-block/manifest';
import { SKY_FIGHT } from './sky-fight/manifest';

/** The arcade's games, in the order of their cabinets. */
export const GAMES: readonly GameManifest[] = [FALLING_MONEY, SKY_FIGHT, FLAPPY_BLOCK];

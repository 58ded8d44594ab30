import { GAMES as RELEASED } from '../src/games/index.ts';
import type { GameManifest } from '../src/page/catalog/manifest';
import { HAIL } from './hail/manifest';

/** Takes the place of the arcade's list of games in `npm run example`. */
export const GAMES: readonly GameManifest[] = [...RELEASED, HAIL];

import { gameInfo, modeInfo } from '../../games/catalog';
import type { Choice } from '../../ui/button';
import { MENU } from '../address';
import type { Shell } from '../shell';
import type { Level } from './levels';

/** The ways off a ready screen, other than to play. */
export function levelChoices({ host, keysFor }: Shell, { setup, origin }: Level): Choice[] {
  const { game, mode } = setup;
  const { levels } = modeInfo(setup);
  const otherModes = gameInfo(game).modes.filter(({ id }) => id !== mode);
  return [
    ...otherModes.map(({ id, title }) => ({ label: title, onPress: () => host.go({ kind: 'game', game, mode: id }) })),
    levels === 'rooms' && { label: 'Rooms', onPress: () => host.openPanel('rooms') },
    levels !== 'rooms' &&
      origin === 'fresh' && { label: 'Daily', onPress: () => host.go({ kind: 'game', game, mode, seed: 'daily' }) },
    levels !== 'rooms' &&
      origin !== 'fresh' && { label: 'New level', onPress: () => host.go({ kind: 'game', game, mode }) },
    levels === 'seeds or courses' && { label: 'Courses', onPress: () => host.openPanel('courses') },
    { label: 'Ranking', onPress: () => host.openPanel('ranking') },
    { label: 'Menu', keys: keysFor('menu'), onPress: () => host.go(MENU) },
  ].filter((choice) => choice !== false);
}

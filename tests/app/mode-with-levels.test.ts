import { expect, test } from 'vitest';
import { modeWithLevels } from '../../src/app/wiring/mode-with-levels';
import { gameRoute, TITLE } from '../../src/page/address';
import { Catalog } from '../../src/page/catalog/catalog';
import { catalog } from '../support/modes';

test('a second game with rooms lists its own, and any other screen the first there are', () => {
  const withTwin = new Catalog([...catalog.games, { ...catalog.manifest('flappy-block'), id: 'twin' }]);
  const routes = [gameRoute({ game: 'twin', mode: 'escape' }), gameRoute({ game: 'sky-fight', mode: 'ace' }), TITLE];
  const games = routes.map((route) => modeWithLevels(withTwin, 'room', route).game);
  expect(games).toEqual(['twin', 'flappy-block', 'flappy-block']);
});

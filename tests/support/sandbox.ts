import { createEntity, sprite, touchable } from '../../src/components/world/entities';
import { World, type WorldConfig } from '../../src/components/world/world';
import { artOf } from '../../src/core/art';

/** A world of no game, with nothing in it. */
export function bareWorld(config: Partial<WorldConfig> = {}): World {
  const none = () => ({});
  const plain = { board: { columns: 20, rows: 10 }, capacity: 40, table: null, generator: none };
  return new World({ ...plain, createComponents: none, createQueries: none, ...config });
}

/** A world with a player and one thing to touch, both at the origin. */
export function worldOfTwo(playerRows: readonly string[], thingRows: readonly string[]) {
  const world = bareWorld();
  createEntity(world, { Player: {}, ...sprite('player', artOf(playerRows), 0, 0) });
  return { world, thing: createEntity(world, touchable(world, 'thing', artOf(thingRows), 0, 0)) };
}

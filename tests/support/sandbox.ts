import { createEntity, sprite, touchable } from '../../src/components/entities';
import { createWorld, type Rules, type World } from '../../src/components/world';
import { artOf } from '../../src/core/art';

/** A world of no game, with nothing in it. */
export function bareWorld(rules: Partial<Rules> = {}): World {
  return createWorld({ board: { columns: 20, rows: 10 }, generator: () => {}, effects: {}, ...rules });
}

/** A world with a player and one thing to touch, both at the origin. */
export function worldOfTwo(playerRows: readonly string[], thingRows: readonly string[]) {
  const world = bareWorld();
  world.player = createEntity(world, sprite('player', artOf(playerRows), 0, 0));
  return { world, thing: createEntity(world, touchable(world, 'thing', artOf(thingRows), 0, 0)) };
}

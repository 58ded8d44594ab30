import { enqueue } from '../../src/components/row-queue';
import { createEntity, touchable } from '../../src/components/world/entities';
import { Random } from '../../src/core/random';
import { cells, perSecond, ramp } from '../../src/core/units';
import type { HailWorld } from './components';

/** The generator: links one stone or umbrella into the queue, and says how long to wait for the next. */
export function dropSomething(world: HailWorld): void {
  const { Spawner } = world.components;
  const { board, stone, umbrella, hardestTicks, seed } = world.table;
  const count = Spawner.count[world.spawner];
  const isUmbrella = count % umbrella.oneIn === umbrella.oneIn - 1;
  const { art } = isUmbrella ? umbrella : stone;
  // Each drop has a random stream of its own, so nothing that the player does can shift the level.
  const column = new Random(seed, 'drop', count).between(0, board.columns - art.width);
  const drop = createEntity(world, {
    ...(isUmbrella ? { Pickup: {}, Umbrella: {} } : { Hazard: {} }),
    ...touchable(world, isUmbrella ? 'umbrella' : 'stone', art, cells(column), cells(-art.height)),
    Velocity: { y: perSecond(stone.rowsPerSecond) },
    RowNode: {},
  });
  enqueue(world, world.spawner, drop);
  Spawner.wait[world.spawner] += ramp(stone.firstTicks, stone.lastTicks, world.tick, hardestTicks);
}

import type { World } from '../components/world/world';

/** A wait that outlasts any run, for a generator with nothing left to add. */
export const FOREVER = 2 ** 31 - 1;

/** Adds the next piece of the level when it is due. The mode's generator says what that is. */
export function spawn(world: World): void {
  const { Spawner, Pace } = world.components;
  for (const spawner of world.queries.spawners) {
    if (Spawner.wait[spawner] !== FOREVER) Spawner.wait[spawner] -= Pace.now[spawner];
  }
  spawnWhatIsDue(world);
}

/** Also lays out the start of a level, before the first tick. */
export function spawnWhatIsDue(world: World): void {
  const { Spawner } = world.components;
  const { spawner } = world;
  while (Spawner.wait[spawner] <= 0) {
    world.config.generator(world);
    Spawner.count[spawner]++;
  }
}

import type { World } from '../components/world';

/** A wait that outlasts any run, for a generator with nothing left to add. */
export const FOREVER = 2 ** 31 - 1;

/** Calls the game's generator whenever the next piece of the level is due. */
export function spawn(world: World): void {
  const { Spawner, Pace } = world.components;
  if (Spawner.wait[world.stage] !== FOREVER) Spawner.wait[world.stage] -= Pace.now[world.stage];
  spawnWhatIsDue(world);
}

/** Also lays out the opening of a level, before the first tick. */
export function spawnWhatIsDue(world: World): void {
  const { Spawner } = world.components;
  while (Spawner.wait[world.stage] <= 0) {
    world.rules.generator(world);
    Spawner.count[world.stage]++;
  }
}

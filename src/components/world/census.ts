import { getAllEntities, hasComponent } from 'bitecs';
import type { World } from './world';

export interface Census {
  readonly total: number;
  readonly byComponent: Readonly<Record<string, number>>;
}

/** Counts entities as bitECS has them, without a query, so that looking can't change a run. */
export function takeCensus(world: World): Census {
  const entities = getAllEntities(world);
  const byComponent: Record<string, number> = {};
  for (const [name, component] of Object.entries(world.components)) {
    const count = entities.filter((entity) => hasComponent(world, entity, component)).length;
    if (count > 0) byComponent[name] = count;
  }
  return { total: entities.length, byComponent };
}

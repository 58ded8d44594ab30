import { enqueue } from '../../components/row-queue';
import { createEntity, touchable } from '../../components/world/entities';
import { emit } from '../../components/world/world';
import { cells } from '../../core/units';
import type { AceFigures, CarrierFigures } from './ace-tables';
import type { AceWorld } from './components';
import type { Hull } from './hulls';
import { sectorNumberAt, speedBySector } from './sectors';

type Carrier = CarrierFigures & { readonly hull: Hull };

/** Undefined for a sector that ends without one. The hulls take turns. */
export function carrierOf({ carriers }: AceFigures, sector: number): Carrier | undefined {
  if (!carriers || sector % carriers.everySectors !== 0) return undefined;
  return { ...carriers, hull: carriers.hulls[(sector / carriers.everySectors - 1) % carriers.hulls.length] };
}

/** Announces a carrier, and sets it off from so far above the board that its bow comes into view on time. */
export function launchCarrier(world: AceWorld, { hull, announcedTicks, inViewTicks, rowsPerSecond }: Carrier): void {
  const speed = speedBySector(world.table.ace, world.tick, rowsPerSecond);
  const top = cells(-hull.rows) - speed * (announcedTicks - inViewTicks);
  for (const { art, column, row } of hull.sections) {
    const section = createEntity(world, {
      Hazard: {},
      HullSection: {},
      Grazeable: {},
      RowNode: {},
      ...touchable(world, 'carrier', art, cells(column), top + cells(row)),
      Velocity: { y: speed },
    });
    enqueue(world, world.spawner, section);
  }
  emit(world, 'carrier-announced', sectorNumberAt(world.table.ace, world.tick));
}

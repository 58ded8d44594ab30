import { hasComponent } from 'bitecs';
import { CELL } from '../../../core/units';
import { pulse } from '../../../scenes/draw/effects/pulse';
import { drawnY, type View } from '../../../scenes/draw/view';
import { carrierOf } from '../carriers';
import type { AceWorld, SkyWorld } from '../components';
import { sectorNumberAt } from '../sectors';

/** The warning stands above this row, and waits until the last plane has gone by it. */
const WARNING_FOOT = 16;

/** Where a lane runs between two sections of a hull, in cells. */
interface Lane {
  readonly middle: number;
  readonly top: number;
  readonly rows: number;
}

/** Until a carrier's bow is in view: a warning, and arrows over the mouths of its lanes. Then their centre lines. */
export function drawCarrierLanes(view: View<AceWorld>): void {
  const { painter, inks, world, clock, columnsShown, wordScale } = view;
  const scale = Math.max(2, wordScale);
  painter.prepare(inks.danger, scale * 1.5);
  const lanes = lanesOf(view);
  if (lanes.length === 0) return;
  const bowTop = lanes[lanes.length - 1].top;
  for (const { middle, top, rows } of lanes) {
    if (top + rows > 0 && top < world.table.board.rows) {
      painter.text('│\n│\n\n'.repeat(rows / 3), middle - 0.5, top, inks.player, 0.6);
    }
  }
  if (bowTop > 0 || isPlaneAbove(view, WARNING_FOOT)) return;
  for (const { middle, top } of lanes) {
    if (top === bowTop) painter.centred('↑↑↑', middle, 14, inks.player, 1, scale);
  }
  const { ace } = world.table;
  const name = carrierOf(ace, sectorNumberAt(ace, world.tick))?.hull.name;
  painter.centred('! CARRIER AHEAD !', columnsShown / 2, 6.5, inks.danger, pulse(clock, 0.6, 1), scale * 1.5);
  painter.centred(`The ${name}`, columnsShown / 2, 10, inks.danger, 1, scale);
}

function isPlaneAbove({ world }: View<SkyWorld>, row: number): boolean {
  const { Position, HullSection } = world.components;
  return [...world.queries.hazards].some(
    (hazard) => Position.y[hazard] < row * CELL && !hasComponent(world, hazard, HullSection),
  );
}

/** From the stern to the bow. */
function lanesOf({ world, blend }: View<SkyWorld>): Lane[] {
  const { Position, Glyphs } = world.components;
  const sections = [...world.queries.hullSections].sort(
    (a, b) => Position.y[a] - Position.y[b] || Position.x[a] - Position.x[b],
  );
  return sections.slice(1).flatMap((right, index) => {
    const left = sections[index];
    if (Position.y[left] !== Position.y[right]) return [];
    const middle = (Position.x[left] / CELL + Glyphs.width[left] + Position.x[right] / CELL) / 2;
    return { middle, top: drawnY(world, left, blend), rows: Glyphs.height[left] };
  });
}

import type { EntityId } from 'bitecs';
import { hasComponent } from 'bitecs';
import type { World } from '../components/world';
import { clamp } from '../core/units';
import { inDrawingOrder } from '../runs/board-text';
import { type Ghost, hasEnded } from '../runs/show';
import type { Ink } from './text/ink';
import { drawnX, drawnY, type View } from './view';

const GHOST_ALPHA = 0.45;
const HIT_CELL = '□';

/** Everything but the player, each entity as one sprite of its own glyphs. */
export function drawLevel(view: View, asHitShapes = false): void {
  const { painter, inks, world, blend } = view;
  const { Glyphs, RowQueue, RowNode } = world.components;
  const { columns, rows } = world.rules.board;
  const slide = slideOf(view);
  for (const entity of inDrawingOrder(world)) {
    if (Glyphs.hidden[entity] || (entity === world.player && !asHitShapes)) continue;
    const x = drawnX(world, entity, blend);
    let y = drawnY(world, entity, blend);
    if (x >= columns || y >= rows || y + Glyphs.height[entity] <= 0) continue;
    let alpha = 1;
    if (slide > 0 && hasComponent(world, entity, RowNode)) {
      // The lowest line can be caught until the next arrives, so it fades where it is.
      if (entity === RowQueue.head[world.stage]) alpha = 1 - slide * 0.7;
      else y += slide;
    }
    if (!asHitShapes) painter.text(Glyphs.text[entity], x, y, inks.kinds[Glyphs.kind[entity]], alpha);
    else if (collides(world, entity)) painter.text(Glyphs.text[entity].replace(/\S/g, HIT_CELL), x, y, inks.text, 0.8);
  }
}

/** How far a stacked sky has slid toward its next row, from 0 to 1. */
export function slideOf({ world, blend }: View): number {
  const { Stacked, Spawner } = world.components;
  const slideTicks = Stacked.slideTicks[world.stage];
  if (slideTicks === 0 || world.outcome !== null) return 0;
  return clamp((slideTicks - Spawner.wait[world.stage] + Math.min(blend, 0.99)) / slideTicks, 0, 1);
}

export function drawPlayer(
  view: View,
  alpha = 1,
  text: string = view.world.components.Glyphs.text[view.world.player],
): void {
  const { painter, world, blend } = view;
  painter.text(
    text,
    drawnX(world, world.player, blend),
    drawnY(world, world.player, blend),
    playerInk(view, world),
    alpha,
  );
}

export function drawGhost(view: View, ghost: Ghost): void {
  const { world } = ghost.run;
  const ended = hasEnded(ghost);
  const blend = ended ? 1 : view.blend;
  const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend)];
  const { text, width } = world.components.Glyphs;
  view.painter.text(text[world.player], x, y, playerInk(view, world), ended ? GHOST_ALPHA / 2 : GHOST_ALPHA);
  if (world.outcome === 'lost') view.painter.centred('x', x + width[world.player] / 2, y - 0.5, view.inks.danger);
}

export function playerInk({ inks }: View, world: World): Ink {
  const { Gravity, Glyphs } = world.components;
  return Gravity.direction[world.player] < 0 ? inks.reversed : inks.kinds[Glyphs.kind[world.player]];
}

function collides(world: World, entity: EntityId): boolean {
  return entity === world.player || hasComponent(world, entity, world.components.Collider);
}

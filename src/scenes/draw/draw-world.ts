import { hasComponent } from 'bitecs';
import { clamp } from '../../core/units';
import { inDrawingOrder } from '../../runs/board-text';
import { drawnX, drawnY, type View } from './view';

const HIT_CELL = '□';

/** Everything but the player, each entity as one sprite of its own glyphs. */
export function drawLevel(view: View): void {
  const { painter, inks, world } = view;
  const { text, ink } = world.components.Glyphs;
  forEachInView(view, (entity, x, y, alpha) => {
    if (entity !== world.player) painter.text(text[entity], x, y, inks.named[ink[entity]], alpha);
  });
}

/** For the debug overlay: a box on every cell that collides. */
export function drawHitShapes(view: View): void {
  const { painter, inks, world } = view;
  const { Glyphs, Collider } = world.components;
  forEachInView(view, (entity, x, y) => {
    if (entity !== world.player && !hasComponent(world, entity, Collider)) return;
    painter.text(Glyphs.text[entity].replace(/\S/g, HIT_CELL), x, y, inks.text, 0.8);
  });
}

/** `text` stands in for the player's glyphs, and should fill the same cells. */
export function drawPlayer(view: View, alpha = 1, text = view.world.components.Glyphs.text[view.world.player]): void {
  const { painter, world, blend } = view;
  const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend)];
  painter.text(text, x, y, view.playerInk(world), alpha);
}

/** How far a stacked queue has slid toward its next row, from 0 to 1. */
export function slideOf({ world, blend }: Pick<View, 'world' | 'blend'>): number {
  const { Stacked, Spawner } = world.components;
  if (world.queries.stacks.length === 0 || world.outcome !== null) return 0;
  const slideTicks = Stacked.slideTicks[world.spawner];
  return clamp((slideTicks - Spawner.wait[world.spawner] + Math.min(blend, 0.99)) / Math.max(1, slideTicks), 0, 1);
}

function forEachInView(view: View, draw: (entity: number, x: number, y: number, alpha: number) => void): void {
  const { world, blend } = view;
  const { Glyphs, RowQueue, RowNode } = world.components;
  const slide = slideOf(view);
  for (const entity of inDrawingOrder(world)) {
    if (Glyphs.hidden[entity]) continue;
    const x = drawnX(world, entity, blend);
    const y = drawnY(world, entity, blend);
    if (x >= view.columnsShown || y >= world.config.board.rows || y + Glyphs.height[entity] <= 0) continue;
    if (slide === 0 || !hasComponent(world, entity, RowNode)) draw(entity, x, y, 1);
    // The lowest row can be touched until the next arrives, so it fades where it is instead of sliding away.
    else if (entity === RowQueue.head[world.spawner]) draw(entity, x, y, 1 - slide * 0.7);
    else draw(entity, x, y + slide, 1);
  }
}

import { type Ghost, hasEnded } from '../runs/run-driver';
import { drawnX, drawnY, type View } from './view';

const GHOST_ALPHA = 0.45;

/** Each ghost's player, faintly. One that has ended stays where it was, with a cross if it lost. */
export function drawGhosts(view: View, ghosts: readonly Ghost[]): void {
  const { painter, inks } = view;
  // A crowd is fainter, or ghosts that overlap would add up to something as solid as the player.
  const alpha = GHOST_ALPHA / Math.sqrt(Math.max(1, ghosts.length / 2));
  for (const ghost of ghosts) {
    const { world } = ghost.run;
    const { text, width } = world.components.Glyphs;
    const ended = hasEnded(ghost);
    const blend = ended ? 1 : view.blend;
    const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend)];
    painter.text(text[world.player], x, y, view.playerInk(world), ended ? alpha / 2 : alpha);
    if (world.outcome === 'lost') painter.centred('x', x + width[world.player] / 2, y - 0.5, inks.danger);
  }
}

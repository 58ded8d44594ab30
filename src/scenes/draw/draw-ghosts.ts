import { hasComponent } from 'bitecs';
import { charactersOf } from '../../core/characters';
import { CELL, clamp, TICKS_PER_SECOND } from '../../core/units';
import { hasEnded, type Seat } from '../../runs/seat';
import type { Label } from '../text/label';
import { drawnX, drawnY, type View } from './view';

const GHOST_ALPHA = 0.55;
/** A marker is left behind for this long, and fades over the last second. */
const MARKER_SECONDS = 3;
/** Where the player stays at the foot of the board, a marker sinks past by so many rows in that time. */
const SINKING_ROWS = 1.5;

/** In board cells. */
export interface Box {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

interface Sighting {
  readonly ghost: Seat;
  readonly body: Box;
  /** From 1 down to 0, as a marker fades. */
  readonly strength: number;
}

/**
 * Each ghost as a grey outline with a name tag, or once it has dropped out, as a marker that falls behind.
 * They are drawn before the level, so they hide nothing of it. `tagScale` makes a tag readable on any board.
 */
export function drawGhosts(view: View, ghosts: readonly Seat[], tagScale: number): void {
  const { painter, inks } = view;
  // A crowd is fainter, or ghosts that overlap would add up to something as solid as the player.
  const alpha = GHOST_ALPHA / Math.sqrt(Math.max(1, ghosts.length / 2));
  const sightings = ghosts.map((ghost) => sightingOf(view, ghost)).filter(({ strength }) => strength > 0);
  const tags: Box[] = [];
  // Lowest first, so that tags which are pushed up stay in the order of their ghosts.
  for (const { ghost, body, strength } of sightings.sort((a, b) => b.body.y - a.body.y)) {
    const { world } = ghost.run;
    const isOut = hasEnded(ghost);
    painter.text(world.components.Glyphs.text[world.player], body.x, body.y, inks.muted, alpha * strength);
    if (world.outcome === 'lost') {
      painter.centred('X', body.x + body.width / 2, body.y + body.height / 2, inks.text, strength, view.wordScale);
    }

    const name = shortened(ghost.name) + (ghost.assists ? ` (${ghost.assists})` : '');
    const words = isOut ? `${name} ${world.outcome === 'won' ? 'won' : 'out'}` : name;
    const label: Label = { words, colour: (isOut ? inks.text : inks.muted).colour };
    const tag = tagBoxOf(view, body, painter.labelColumns(label, tagScale), painter.glyphRows(tagScale), tags);
    tags.push(tag);
    painter.label(label, tag.x, tag.y, strength, tagScale);
  }
}

/** The end is kept, since that is where names which begin alike differ. */
function shortened(name: string): string {
  const letters = name.length > 12 ? [...charactersOf(name)] : [];
  return letters.length > 12 ? `${letters.slice(0, 8).join('')}…${letters.slice(-3).join('')}` : name;
}

export function bodyOf({ run: { world } }: Pick<Seat, 'run'>, blend: number): Box {
  const { player } = world;
  const { width, height } = world.components.Glyphs;
  return {
    x: drawnX(world, player, blend),
    y: drawnY(world, player, blend),
    width: width[player],
    height: height[player],
  };
}

/** A marker stays where it is in the level, so the player passes it. */
function sightingOf(view: View, ghost: Seat): Sighting {
  if (!hasEnded(ghost)) return { ghost, body: bodyOf(ghost, view.blend), strength: 1 };
  const { world } = view;
  const body = bodyOf(ghost, 1);
  const seconds = Math.max(0, view.playSeconds - ghost.run.world.tick / TICKS_PER_SECOND);
  if (steersSideways(view)) body.y += (SINKING_ROWS * seconds) / MARKER_SECONDS;
  else body.x -= (seconds * TICKS_PER_SECOND * world.components.Pace.now[world.spawner]) / CELL;
  return { ghost, body, strength: Math.min(1, MARKER_SECONDS - seconds) };
}

/** Above a player that steers sideways, and otherwise behind it. It moves up until it is clear of the other tags. */
function tagBoxOf(view: View, body: Box, width: number, height: number, taken: readonly Box[]): Box {
  const above = { x: clamp(body.x + (body.width - width) / 2, 0, view.columnsShown - width), y: body.y - height };
  // A long name is kept from running off the left edge, except as its marker falls behind.
  const leftmost = body.x - drawnX(view.world, view.world.player, view.blend);
  const behind = { x: Math.max(leftmost, body.x - width - 0.5), y: body.y + (body.height - height) / 2 };
  const wanted = { ...(steersSideways(view) ? above : behind), width, height };
  const raised = clearOf(taken, wanted, -1);
  return raised.y >= 1 ? raised : clearOf(taken, wanted, 1);
}

/** `direction` is -1 for up and 1 for down. */
function clearOf(others: readonly Box[], tag: Box, direction: number): Box {
  const other = overlapped(tag, others);
  return other ? clearOf(others, { ...tag, y: other.y + direction * tag.height }, direction) : tag;
}

function overlapped(tag: Box, others: readonly Box[]): Box | undefined {
  // Tags that just touch don't overlap, whatever the rounding.
  const isLevel = ({ y }: Box): boolean => Math.abs(y - tag.y) < tag.height * 0.99;
  return others.find((other) => isLevel(other) && other.x < tag.x + tag.width && tag.x < other.x + other.width);
}

export function steersSideways({ world }: View): boolean {
  return hasComponent(world, world.player, world.components.Steering);
}

import type { EntityId } from 'bitecs';
import type { Contact, World } from '../components/world/world';
import { cellIndex } from '../core/art';
import { CELL } from '../core/units';

/** Cells must overlap by this much, about a pixel or two, so that every hit is one the player can see. */
const GRACE_X = CELL / 4;
const GRACE_Y = CELL / 8;
const BLANK = ' '.charCodeAt(0);

/** Reports what the player touches: non-blank cells that overlap, at fractional positions. */
export function collision(world: World): void {
  const { Collider, Position, Glyphs } = world.components;
  const { x, y, lastX, lastY } = Position;
  const { width, height } = Glyphs;
  for (const player of world.queries.players) {
    // The box that the player swept in this tick. Most things are nowhere near it, and need no closer look.
    const left = Math.min(x[player], lastX[player]);
    const top = Math.min(y[player], lastY[player]);
    const right = Math.max(x[player], lastX[player]) + width[player] * CELL;
    const bottom = Math.max(y[player], lastY[player]) + height[player] * CELL;
    const { colliders } = world.queries;
    for (let index = 0; index < colliders.length; index++) {
      const entity = colliders[index];
      if (Math.max(y[entity], lastY[entity]) + height[entity] * CELL <= top) continue;
      if (Math.min(x[entity], lastX[entity]) >= right || Math.min(y[entity], lastY[entity]) >= bottom) continue;
      if (Math.max(x[entity], lastX[entity]) + width[entity] * CELL <= left) continue;
      const contact = findContact(world, player, entity, -GRACE_X, -GRACE_Y);
      if (contact) world.contacts.push(contact);
    }
  }
  if (world.contacts.length > 1) {
    world.contacts.sort((a, b) => Collider.serial[a.entity] - Collider.serial[b.entity]);
  }
}

/** The first cell of `entity` that the player touched during this tick. A reach makes the player larger all round. */
export function findContact(
  world: World,
  player: EntityId,
  entity: EntityId,
  reachX: number,
  reachY: number,
): Contact | null {
  const { Position, Glyphs } = world.components;
  // The player's place relative to the entity, now and a tick ago.
  const y = Position.y[player] - Position.y[entity];
  const lastY = Position.lastY[player] - Position.lastY[entity];
  if (Math.min(y, lastY) - reachY >= Glyphs.height[entity] * CELL) return null;
  if (Math.max(y, lastY) + reachY <= -Glyphs.height[player] * CELL) return null;
  const x = Position.x[player] - Position.x[entity];
  const lastX = Position.lastX[player] - Position.lastX[entity];
  if (Math.min(x, lastX) - reachX >= Glyphs.width[entity] * CELL) return null;
  if (Math.max(x, lastX) + reachX <= -Glyphs.width[player] * CELL) return null;
  if (Glyphs.hidden[entity]) return null;

  // Looking once for every cell travelled means that nothing passes through at any speed.
  const looks = Math.max(1, Math.ceil(Math.max(Math.abs(x - lastX), Math.abs(y - lastY)) / CELL));
  for (let look = 1; look <= looks; look++) {
    const atX = lastX + Math.trunc(((x - lastX) * look) / looks);
    const atY = lastY + Math.trunc(((y - lastY) * look) / looks);
    const contact = overlap(world, entity, atX, atY, reachX, reachY);
    if (contact) return contact;
  }
  return null;
}

function overlap(world: World, entity: EntityId, x: number, y: number, reachX: number, reachY: number): Contact | null {
  const { text, width, height } = world.components.Glyphs;
  const { player } = world;
  const firstRow = Math.floor((y - reachY) / CELL);
  const lastRow = Math.ceil((y + reachY) / CELL);
  const firstColumn = Math.floor((x - reachX) / CELL);
  const lastColumn = Math.ceil((x + reachX) / CELL);
  // Usually the player is in a gap, with nothing but blanks under any of its cells.
  if (isBlank(world, entity, firstColumn, firstRow, lastColumn + width[player] - 1, lastRow + height[player] - 1)) {
    return null;
  }
  for (let ownRow = 0; ownRow < height[player]; ownRow++) {
    const top = Math.max(0, firstRow + ownRow);
    const bottom = Math.min(height[entity] - 1, lastRow + ownRow);
    for (let ownColumn = 0; ownColumn < width[player] && top <= bottom; ownColumn++) {
      if (text[player].charCodeAt(cellIndex(width[player], ownColumn, ownRow)) === BLANK) continue;
      const left = Math.max(0, firstColumn + ownColumn);
      const right = Math.min(width[entity] - 1, lastColumn + ownColumn);
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          if (text[entity].charCodeAt(cellIndex(width[entity], column, row)) !== BLANK) return { entity, column, row };
        }
      }
    }
  }
  return null;
}

/** Whether an entity has no glyph in a rectangle of its cells, which may reach past its edges. */
function isBlank(world: World, entity: EntityId, left: number, top: number, right: number, bottom: number): boolean {
  const { Glyphs } = world.components;
  const text = Glyphs.text[entity];
  const width = Glyphs.width[entity];
  const lastRow = Math.min(Glyphs.height[entity] - 1, bottom);
  const lastColumn = Math.min(width - 1, right);
  for (let row = Math.max(0, top); row <= lastRow; row++) {
    for (let column = Math.max(0, left); column <= lastColumn; column++) {
      if (text.charCodeAt(cellIndex(width, column, row)) !== BLANK) return false;
    }
  }
  return true;
}

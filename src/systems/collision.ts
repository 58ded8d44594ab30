import type { EntityId } from 'bitecs';
import type { Contact, World } from '../components/world/world';
import { cellIndex } from '../core/art';
import { CELL } from '../core/units';

/** Cells must overlap by this much, about a pixel or two, so that every hit is one the player can see. */
const GRACE_X = CELL / 4;
const GRACE_Y = CELL / 8;
const BLANK = ' '.charCodeAt(0);

/** Lists what the player touches. That means non-blank cells that overlap, at fractional positions. */
export function collision(world: World): void {
  const { Collider } = world.components;
  for (const player of world.queries.players) {
    for (const entity of world.queries.colliders) {
      const contact = findContact(world, player, entity, -GRACE_X, -GRACE_Y);
      if (contact) world.contacts.push(contact);
    }
  }
  // Oldest first, so that no result depends on the order of a query.
  world.contacts.sort((a, b) => Collider.serial[a.entity] - Collider.serial[b.entity]);
}

/** The first cell of `entity` that the player touched during this tick. A reach makes the player larger all round. */
export function findContact(
  world: World,
  player: EntityId,
  entity: EntityId,
  reachX: number,
  reachY: number,
): Contact | null {
  if (!boxesMeet(world, player, entity, reachX, reachY) || world.components.Glyphs.hidden[entity]) return null;
  return sweep(world, player, entity, reachX, reachY);
}

/** The broad phase: whether the two rectangles met at all during this tick. */
export function boxesMeet(world: World, player: EntityId, entity: EntityId, reachX: number, reachY: number): boolean {
  const { x, y, lastX, lastY } = world.components.Position;
  const { width, height } = world.components.Glyphs;
  return (
    spansMeet(y[player] - y[entity], lastY[player] - lastY[entity], height[player], height[entity], reachY) &&
    spansMeet(x[player] - x[entity], lastX[player] - lastX[entity], width[player], width[entity], reachX)
  );
}

/** Along one axis. `now` and `last` are where the player is relative to the entity, and the sizes are in cells. */
function spansMeet(now: number, last: number, playerSize: number, entitySize: number, reach: number): boolean {
  return Math.min(now, last) - reach < entitySize * CELL && Math.max(now, last) + reach > -playerSize * CELL;
}

/** The narrow phase: follows the player's path past the entity, and compares their cells. */
function sweep(world: World, player: EntityId, entity: EntityId, reachX: number, reachY: number): Contact | null {
  const { Position } = world.components;
  const x = Position.x[player] - Position.x[entity];
  const y = Position.y[player] - Position.y[entity];
  const lastX = Position.lastX[player] - Position.lastX[entity];
  const lastY = Position.lastY[player] - Position.lastY[entity];
  // Looking once for every cell travelled means that nothing passes through at any speed.
  const looks = Math.max(1, Math.ceil(Math.max(Math.abs(x - lastX), Math.abs(y - lastY)) / CELL));
  for (let look = 1; look <= looks; look++) {
    const atX = lastX + Math.trunc(((x - lastX) * look) / looks);
    const atY = lastY + Math.trunc(((y - lastY) * look) / looks);
    const contact = overlap(world, player, entity, atX, atY, reachX, reachY);
    if (contact) return contact;
  }
  return null;
}

/** The first non-blank cell of `entity` under a non-blank cell of the player, who is at `x`, `y` from its corner. */
function overlap(
  world: World,
  player: EntityId,
  entity: EntityId,
  x: number,
  y: number,
  reachX: number,
  reachY: number,
): Contact | null {
  const { text, width, height } = world.components.Glyphs;
  const firstRow = Math.floor((y - reachY) / CELL);
  const lastRow = Math.ceil((y + reachY) / CELL);
  const firstColumn = Math.floor((x - reachX) / CELL);
  const lastColumn = Math.ceil((x + reachX) / CELL);
  for (let ownRow = 0; ownRow < height[player]; ownRow++) {
    const top = Math.max(0, firstRow + ownRow);
    const bottom = Math.min(height[entity] - 1, lastRow + ownRow);
    for (let ownColumn = 0; ownColumn < width[player]; ownColumn++) {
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

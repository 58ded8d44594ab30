import type { EntityId } from 'bitecs';
import { type Contact, type Effect, emit, finish, type World } from '../components/world';
import { cellIndex, withGlyph } from '../core/art';
import { CELL } from '../core/units';

export function crash(world: World, { entity, column, row }: Contact): void {
  if (world.outcome !== null) return;
  const { Position } = world.components;
  const x = Position.x[entity] / CELL + column + 0.5;
  const y = Position.y[entity] / CELL + row + 0.5;
  world.events.push({ type: 'crashed', x, y, amount: 0 });
  finish(world, 'lost');
}

/** Takes the one glyph that was touched out of its line, and does what the table says for it. */
export function catchGlyph(table: Readonly<Record<string, (world: World) => void>>): Effect {
  return (world, { entity, column, row }) => {
    const { Glyphs } = world.components;
    const index = cellIndex(Glyphs.width[entity], column, row);
    const glyph = Glyphs.text[entity][index];
    Glyphs.text[entity] = withGlyph(Glyphs.text[entity], index, ' ');
    table[glyph](world);
  };
}

export function addPoints(points: number): (world: World) => void {
  return (world) => {
    world.score += points;
    emit(world, points > 0 ? 'caught' : 'stung', points);
  };
}

/** Leaves nothing of a thing to draw or to touch. It is culled with the rest in its turn. */
export function useUp(world: World, entity: EntityId): void {
  const { Glyphs } = world.components;
  Glyphs.text[entity] = '';
  Glyphs.height[entity] = 0;
}

export function collectBone(world: World, { entity }: Contact): void {
  world.components.Bones.collected[world.player]++;
  emit(world, 'bone', 1, entity);
  useUp(world, entity);
}

import type { EntityId } from 'bitecs';
import type { World } from '../../components/world/world';
import { CELL } from '../../core/units';
import type { Run } from '../../runs/run';
import type { Ink } from '../text/ink';
import type { Painter } from '../text/painter';
import type { Goal } from './goal';
import type { Inks } from './inks';

/** All that drawing is told about one frame. Drawing reads the world and never writes to it. */
export interface View<Own extends World = World> {
  readonly painter: Painter;
  readonly inks: Inks;
  readonly run: Run;
  readonly world: Own;
  /** How far things are from their last position to their present one, from 0 to 1. */
  readonly blend: number;
  /** Seconds of play, between ticks too. */
  readonly playSeconds: number;
  /** Seconds for animation. They run on the ready and result screens, but not in a pause or in reduced motion. */
  readonly clock: number;
  readonly secondsSinceEnd: number;
  /** The score to beat. */
  readonly record: number | null;
  /** The medals and the record, lowest first. A cabinet has none. */
  readonly goals: readonly Goal[];
  /** How many columns are in view, counted from the left: all of them, unless an upright window crops the board. */
  readonly columnsShown: number;
  /** The least scale at which words can be read: 1, unless the board's cells are small. */
  readonly wordScale: number;
  /** How much scenery the machine can afford: 2 for all of it, down to 0 for none that moves. */
  readonly detail: number;
  /** No shake, no particles, and still scenery. */
  readonly reducedMotion: boolean;
  /** The ink for the player of a world: the run's own, or a ghost's. */
  playerInk(world: World): Ink;
}

export function drawnX(world: World, entity: EntityId, blend: number): number {
  const { x, lastX } = world.components.Position;
  return (lastX[entity] + (x[entity] - lastX[entity]) * blend) / CELL;
}

export function drawnY(world: World, entity: EntityId, blend: number): number {
  const { y, lastY } = world.components.Position;
  return (lastY[entity] + (y[entity] - lastY[entity]) * blend) / CELL;
}

import type { EntityId } from 'bitecs';
import type { GameEvent } from '../components/events';
import type { World } from '../components/world';
import { CELL } from '../core/units';
import type { Run } from '../runs/run';
import type { Inks } from './inks';
import type { Painter } from './text/painter';

/** All that drawing is told about one frame. It reads the world and never writes to it. */
export interface View {
  readonly painter: Painter;
  readonly inks: Inks;
  readonly run: Run;
  readonly world: World;
  /** How far things are from their last place to their present one. */
  readonly blend: number;
  /** Seconds of play, between ticks too. */
  readonly playSeconds: number;
  /** Seconds for animation. They run on the ready and result screens, but not in a pause or in reduced motion. */
  readonly clock: number;
  readonly secondsSinceEnd: number;
  readonly record: number | null;
  readonly detail: number;
  readonly calm: boolean;
}

/** The window's edges, in board cells. */
export interface Surround {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A game's scenery and effects. It loads late, and the game is whole without it. */
export interface Decor {
  /** Outside the board. */
  around(view: View, surround: Surround): void;
  behind(view: View): void;
  /** Draws the player in its own way, if it wants to. */
  player?(view: View): boolean;
  inFront(view: View, elapsedSeconds: number): void;
  hear(event: GameEvent, view: View): void;
  celebrate(view: View): void;
  /** Forgets the last run's effects. */
  reset(): void;
  /** How far the board is shaken aside, in cells. */
  readonly shake: number;
}

export function drawnX(world: World, entity: EntityId, blend: number): number {
  const { x, lastX } = world.components.Position;
  return (lastX[entity] + (x[entity] - lastX[entity]) * blend) / CELL;
}

export function drawnY(world: World, entity: EntityId, blend: number): number {
  const { y, lastY } = world.components.Position;
  return (lastY[entity] + (y[entity] - lastY[entity]) * blend) / CELL;
}

import { type Contact, emit, type World } from '../components/world';
import { useUp } from './effects';

/** Runs reversed gravity down, and turns it the right way up at the end. */
export function reversal(world: World): void {
  const { Reversal } = world.components;
  if (Reversal.ticksLeft[world.player] === 0 || --Reversal.ticksLeft[world.player] > 0) return;
  flip(world, 1);
  emit(world, 'righted');
}

/** The effect of a black box. A second one only renews the time. */
export function reverseGravity(world: World, { entity }: Contact): void {
  const { Reversal } = world.components;
  if (Reversal.ticksLeft[world.player] === 0) flip(world, -1);
  Reversal.ticksLeft[world.player] = Reversal.durationTicks[world.player];
  emit(world, 'reversed', 0, entity);
  useUp(world, entity);
}

/** The player floats for a moment, so that a surprise is not a death. */
function flip(world: World, direction: number): void {
  const { Gravity, Reversal, Velocity } = world.components;
  Gravity.direction[world.player] = direction;
  Gravity.floatTicks[world.player] = Reversal.floatTicks[world.player];
  Velocity.y[world.player] = 0;
}

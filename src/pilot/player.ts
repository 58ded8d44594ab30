import type { World } from '../components/world/world';
import { IDLE, type Input, steer } from '../core/input';
import type { Random } from '../core/random';
import { seconds, TICKS_PER_SECOND } from '../core/units';

/** A simulated player, asked for its input before every tick. Written as a method, as `System` is. */
export type SimulatedPlayer<Own extends World = World> = { play(world: Own): Input }['play'];

export interface Skill {
  /** How long it takes to act on something new, or on how its own last move turned out. */
  readonly reactionTicks: number;
  /** The standard deviation of the timing of every jump and key release. */
  readonly noiseTicks: number;
}

export function skill(reactionMs: number, noiseMs: number): Skill {
  return { reactionTicks: seconds(reactionMs / 1000), noiseTicks: (noiseMs / 1000) * TICKS_PER_SECOND };
}

export const SKILLED = skill(200, 15);
export const CASUAL = skill(400, 35);
export const CLUMSY = skill(500, 80);

/** Whether it goes for a mode's extra reward. */
export type Temper = 'risky' | 'cautious';

/** Twelve even draws add up to very nearly a bell curve. */
export function timingError({ noiseTicks }: Skill, random: Random): number {
  let sum = 0;
  for (let draw = 0; draw < 12; draw++) sum += random.between(-500, 500) / 1000;
  return Math.round(sum * noiseTicks);
}

/** A steering key and how long the player means to hold it. */
export interface Move {
  readonly direction: number;
  readonly ticks: number;
}

const TICKS_BETWEEN_LOOKS = 3;

/** Makes one move at a time, lets go a little early or late, and needs its reaction time before the next. */
export function steerer<Own extends World>(
  skill: Skill,
  random: Random,
  decide: (world: Own) => Move | null,
): SimulatedPlayer<Own> {
  let [direction, releaseTick, readyTick] = [0, 0, 0];
  return (world) => {
    if (world.tick >= readyTick) {
      const move = decide(world);
      direction = move?.direction ?? 0;
      releaseTick = world.tick + (move ? Math.max(1, move.ticks + timingError(skill, random)) : 0);
      readyTick = releaseTick + (move ? skill.reactionTicks : TICKS_BETWEEN_LOOKS);
    }
    return world.tick < releaseTick ? steer(direction) : IDLE;
  };
}

/** How a game offers its simulated player. `world` is the one that it will play in. */
export type PlayerMaker<Own extends World = World> = {
  make(skill: Skill, random: Random, temper: Temper, world: Own): SimulatedPlayer<Own>;
}['make'];

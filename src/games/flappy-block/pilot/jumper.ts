import { ACTION, IDLE } from '../../../core/input';
import type { Random } from '../../../core/random';
import { cells, seconds } from '../../../core/units';
import { type SimulatedPlayer, type Skill, timingError } from '../../../pilot/player';
import type { FactoryWorld } from '../components';
import { aim, middleOf } from './aim';

const QUICKEST_TAP_TICKS = seconds(0.2);

/**
 * Flappy Block. It bobs level with the nearest gap, and turns to the next gap, or notices that gravity
 * has flipped, only after its reaction time. It neither avoids black boxes nor uses Magic time.
 */
export function jumper(skill: Skill, random: Random): SimulatedPlayer<FactoryWorld> {
  const sights: { height: number; down: number }[] = [];
  let lateTicks = timingError(skill, random);
  let readyTick = 0;
  return (world) => {
    const { Velocity, Gravity } = world.components;
    sights.push({ height: aim(world, false), down: Gravity.direction[world.player] });
    if (sights.length > skill.reactionTicks) sights.shift();
    const { height, down } = sights[0];

    // Being late is acting on where the box was that long ago.
    const drift = -Velocity.y[world.player] * lateTicks + (down * Gravity.pull[world.player] * lateTicks ** 2) / 2;
    const sunk = (middleOf(world, world.player) + drift - height) * down;
    if (world.tick < readyTick || sunk < cells(world.table.box.jumpRows / 2)) return IDLE;
    lateTicks = timingError(skill, random);
    readyTick = world.tick + QUICKEST_TAP_TICKS + Math.max(0, lateTicks);
    return ACTION;
  };
}

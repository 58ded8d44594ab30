import { ACTION, IDLE } from '../../src/core/input';
import type { Random } from '../../src/core/random';
import { cells, seconds } from '../../src/core/units';
import { aim, middleOf } from '../../src/games/flappy-block/pilot/aim';
import { type Player, type Skill, timingError } from './player';

const QUICKEST_TAP_TICKS = seconds(0.2);

/**
 * Flappy Block. It bobs level with the nearest gap, and turns to the next gap, or notices that gravity
 * has flipped, only after its reaction time. It neither avoids black boxes nor uses Magic time.
 */
export function jumper(skill: Skill, random: Random): Player {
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

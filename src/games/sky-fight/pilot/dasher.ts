import { hasComponent } from 'bitecs';
import { ACTION, IDLE, steer } from '../../../core/input';
import type { Random } from '../../../core/random';
import { CELL, clamp, seconds } from '../../../core/units';
import { wasInView } from '../../../pilot/planning-world';
import { type SimulatedPlayer, type Skill, timingError } from '../../../pilot/player';
import type { SkyWorld } from '../components';
import { dodger } from './dodger';
import { type Threat, threatOf } from './threat';

/** A plane this near counts as level with the player. */
const LEVEL_TICKS = seconds(0.05);
/** It wants this long to get out from under the next plane after a dash. */
const LANDING_TICKS = seconds(0.8);

type Sighting = Threat & { readonly isSolid: boolean };

/**
 * Ace. A risky dodger that also dashes: at a plane that is going by, if nothing is about to come down beyond it,
 * and out from under one that it has failed to dodge.
 */
export function dasher(skill: Skill, random: Random): SimulatedPlayer<SkyWorld> {
  const dodge = dodger(skill, random, 'risky');
  let [direction, dashTick, readyTick, unchargedTick, steeredTick] = [0, 0, 0, 0, 0];
  return (world) => {
    const { components, player, tick } = world;
    const { Dash, Gliding, Steering } = components;
    if (Dash.charge[player] < Dash.cost[player]) unchargedTick = tick;
    if (Steering.held[player] !== 0) steeredTick = tick;
    if (tick >= readyTick && tick - unchargedTick >= skill.reactionTicks) {
      const planes = sightings(world, skill);
      const heading = Gliding.heading[player];
      // It sees a crash coming during a move, but needs its reaction time after one to pick a target.
      const canAim = tick - steeredTick >= skill.reactionTicks;
      const aimed = canAim ? [heading, -heading].find((way) => isWorthDashing(world, planes, way)) : undefined;
      direction = aimed ?? (isAboutToBeHit(world, planes) ? heading : 0);
      if (direction !== 0) {
        // It means to press both keys together, but the dash may come late.
        dashTick = tick + Math.max(0, timingError(skill, random));
        readyTick = dashTick + Dash.durationTicks[player] + skill.reactionTicks;
      }
    }
    if (tick >= readyTick) return dodge(world);
    return tick > dashTick ? IDLE : steer(direction) | (tick === dashTick ? ACTION : IDLE);
  };
}

function sightings(world: SkyWorld, { reactionTicks }: Skill): Sighting[] {
  return [...world.queries.colliders]
    .filter((plane) => wasInView(world, plane, reactionTicks))
    .map((plane) => ({
      ...threatOf(world, plane, 0),
      isSolid: hasComponent(world, plane, world.components.HullSection),
    }));
}

function isAboutToBeHit({ components, player }: SkyWorld, planes: readonly Sighting[]): boolean {
  const here = components.Position.x[player] / CELL;
  return planes.some(
    ({ left, right, ticksAway, isSolid }) => !isSolid && ticksAway <= LEVEL_TICKS && left < here && here < right,
  );
}

function isWorthDashing({ components, player }: SkyWorld, planes: readonly Sighting[], direction: number): boolean {
  const { Dash, Position, Steering } = components;
  const ticks = Dash.durationTicks[player];
  const from = Position.x[player] / CELL;
  const to = clamp(Position.x[player] + direction * Dash.speed[player] * ticks, 0, Steering.rightmost[player]) / CELL;
  const onTheWay = planes.filter(({ left, right }) => left < Math.max(from, to) && right > Math.min(from, to));
  const isTarget = ({ ticksAway, ticksToPass }: Sighting): boolean =>
    ticksAway <= LEVEL_TICKS && ticksToPass > ticks / 2;
  const isDanger = ({ left, right, ticksAway, isSolid }: Sighting): boolean =>
    ticksAway < ticks + LANDING_TICKS && (isSolid || (ticksAway > ticks && left - 1 < to && to < right + 1));
  return onTheWay.some(isTarget) && !onTheWay.some(isDanger);
}

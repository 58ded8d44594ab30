import type { EntityId } from 'bitecs';
import type { World } from '../../components/world';
import { IDLE, LEFT, RIGHT, steer } from '../../core/input';
import { CELL, seconds } from '../../core/units';
import { Airspace, SLICE_TICKS } from '../../games/sky-fight/airspace';
import { SKY_FIGHT } from '../../games/sky-fight/rules';
import { isPresent } from '../imagination';
import { BEAT_TICKS, beats, REACTION_TICKS } from '../limits';
import { hold, type Manoeuvre, type Style } from '../style';
import { type Threat, threatOf } from './threat';

const STAY = hold(IDLE, beats(0.4));
const SWEEPS = [hold(IDLE, 4), hold(LEFT, 4), hold(RIGHT, 4)];
const NUDGES = [hold(IDLE, 1), hold(LEFT, 1), hold(RIGHT, 1)];

/** Sky Fight: step out from under whatever is coming, and keep to the ways that the generator holds open. */
const ROOMY: Style = {
  horizonBeats: beats(2),
  commitBeats: beats(1),
  // The generator promises a way through only to a player who acts on a new plane in its reaction time.
  glanceBeats: (SKY_FIGHT.fairness.reactionTicks - REACTION_TICKS) / BEAT_TICKS,
  passes: [
    { width: 1, manoeuvres: (world) => sidesteps(world, seconds(1.3)) },
    { width: 2, manoeuvres: () => SWEEPS },
    { width: 8, manoeuvres: () => NUDGES },
  ],
  value: (world) => -danger(world),
  key: (world) => Math.round(columnOf(world)),
  critic: spotStraying,
  mostLapses: 10,
};

/** Where there is no room to spare, any way past the wing tips will do, but it has to be followed further. */
const TIGHT: Style = {
  ...ROOMY,
  horizonBeats: beats(4),
  passes: [
    { width: 16, manoeuvres: () => SWEEPS },
    { width: 300, narrowsTo: 8, manoeuvres: () => NUDGES },
  ],
  critic: undefined,
};

export const PLANE_STYLES = [ROOMY, TIGHT];

/** A squeeze past a wing tip can be survived now and closed by the next plane. A way with room to spare can't. */
function spotStraying(start: World): (world: World) => boolean {
  const isOnAWay = new Airspace(start, knownEnemies(start), start.tick + 1, start.tick % SLICE_TICKS).chart();
  const startTick = start.tick;
  return (world) => {
    const ticksAhead = world.tick - startTick;
    return world.tick % SLICE_TICKS === 0 && !isOnAWay(ticksAhead, Math.round(columnOf(world)));
  };
}

/** Stays put if nothing is due here so soon, and otherwise makes for the nearest clear air on either side. */
function sidesteps(world: World, withinTicks: number): Manoeuvre[] {
  const threats = threatsTo(world).filter(({ ticksAway }) => ticksAway <= withinTicks);
  const isClear = (column: number): boolean => threats.every(({ left, right }) => column < left || column > right);
  const here = Math.round(columnOf(world));
  if (isClear(here)) return [STAY];

  const lastColumn = world.components.Steering.rightmost[world.player] / CELL;
  const moves: Manoeuvre[] = [];
  for (const direction of [-1, 1]) {
    let column = here;
    while (!isClear(column)) column += direction;
    if (column >= 0 && column <= lastColumn) moves.push(glideTo(column, direction));
  }
  return moves.length > 0 ? moves : [STAY];
}

function glideTo(column: number, direction: number): Manoeuvre {
  return { input: () => steer(direction), isDone: (world) => (column - columnOf(world)) * direction < 1 };
}

/** Worse the deeper under a plane and the nearer it is, and slightly worse away from the middle. */
function danger(world: World): number {
  const column = columnOf(world);
  let total = Math.abs(column - world.rules.board.columns / 2) / seconds(20);
  for (const { left, right, ticksAway } of threatsTo(world)) {
    total += Math.max(0, Math.min(column - left, right - column)) / (ticksAway + seconds(0.2));
  }
  return total;
}

function threatsTo(world: World): Threat[] {
  return knownEnemies(world).map((enemy) => threatOf(world, enemy, SKY_FIGHT.fairness.spareColumns));
}

function knownEnemies(world: World): EntityId[] {
  return Array.from(world.queries.colliders).filter((enemy) => isPresent(world, enemy));
}

function columnOf(world: World): number {
  return world.components.Position.x[world.player] / CELL;
}

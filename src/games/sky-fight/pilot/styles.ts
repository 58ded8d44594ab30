import { IDLE, LEFT, RIGHT, steer } from '../../../core/input';
import { CELL, seconds } from '../../../core/units';
import { BEAT_TICKS, beats, REACTION_TICKS } from '../../../pilot/limits';
import { hold, type Manoeuvre, type PilotStyles, type Style } from '../../../pilot/style';
import { Airspace, SLICE_TICKS } from '../airspace';
import type { SkyWorld } from '../components';
import type { SkyTable } from '../tables';
import { type Threat, threatOf } from './threat';

const STAY = hold(IDLE, beats(0.4));
const SWEEPS = [hold(IDLE, 4), hold(LEFT, 4), hold(RIGHT, 4)];
const NUDGES = [hold(IDLE, 1), hold(LEFT, 1), hold(RIGHT, 1)];

/** Step out from under whatever is coming, and keep to the ways that the generator holds open. */
export const pilotStyles: PilotStyles<SkyWorld> = ({ table }) => [roomy(table), tight(table)];

function roomy({ fairness }: SkyTable): Style<SkyWorld> {
  return {
    horizonBeats: beats(2),
    commitBeats: beats(1),
    // The generator promises a way through only to a player who acts on a new plane in its reaction time.
    glanceBeats: (fairness.reactionTicks - REACTION_TICKS) / BEAT_TICKS,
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
}

/** Where there is no room to spare, any way past the wing tips will do, but it has to be followed further. */
function tight(table: SkyTable): Style<SkyWorld> {
  return {
    ...roomy(table),
    horizonBeats: beats(4),
    passes: [
      { width: 16, manoeuvres: () => SWEEPS },
      { width: 300, narrowsTo: 8, manoeuvres: () => NUDGES },
    ],
    critic: undefined,
  };
}

/** Counts it a lapse to leave the ways that the generator keeps open, since the next plane may close any other. */
function spotStraying(world: SkyWorld): () => boolean {
  const startTick = world.tick;
  const isOnAWay = new Airspace(world, [...world.queries.colliders], startTick + 1, startTick % SLICE_TICKS).chart();
  return () => world.tick % SLICE_TICKS === 0 && !isOnAWay(world.tick - startTick, Math.round(columnOf(world)));
}

/** Stays put if nothing is due here so soon, and otherwise makes for the nearest clear air on either side. */
function sidesteps(world: SkyWorld, withinTicks: number): Manoeuvre<SkyWorld>[] {
  const threats = threatsTo(world).filter(({ ticksAway }) => ticksAway <= withinTicks);
  const isClear = (column: number): boolean => threats.every(({ left, right }) => column < left || column > right);
  const here = Math.round(columnOf(world));
  if (isClear(here)) return [STAY];

  const lastColumn = world.components.Steering.rightmost[world.player] / CELL;
  const moves: Manoeuvre<SkyWorld>[] = [];
  for (const direction of [-1, 1]) {
    let column = here;
    while (!isClear(column)) column += direction;
    if (column >= 0 && column <= lastColumn) moves.push(glideTo(column, direction));
  }
  return moves.length > 0 ? moves : [STAY];
}

function glideTo(column: number, direction: number): Manoeuvre<SkyWorld> {
  return { input: () => steer(direction), isDone: (world) => (column - columnOf(world)) * direction < 1 };
}

/** Worse the deeper under a plane and the nearer it is, and slightly worse away from the middle. */
function danger(world: SkyWorld): number {
  const column = columnOf(world);
  let total = Math.abs(column - world.table.board.columns / 2) / seconds(20);
  for (const { left, right, ticksAway } of threatsTo(world)) {
    total += Math.max(0, Math.min(column - left, right - column)) / (ticksAway + seconds(0.2));
  }
  return total;
}

function threatsTo(world: SkyWorld): Threat[] {
  return Array.from(world.queries.colliders, (enemy) => threatOf(world, enemy, world.table.fairness.spareColumns));
}

function columnOf(world: SkyWorld): number {
  return world.components.Position.x[world.player] / CELL;
}

import type { EntityId } from 'bitecs';
import { NOBODY, type World } from '../../components/world';
import { mix } from '../../core/hash';
import { ACTION, IDLE } from '../../core/input';
import { CELL, cells } from '../../core/units';
import { PULL } from '../../games/flappy-block/physics';
import { FLAPPY_BLOCK } from '../../games/flappy-block/rules';
import { isPresent } from '../imagination';
import { BEAT_TICKS, beats } from '../limits';
import { hold, type Manoeuvre, type Style } from '../style';

const { board, box } = FLAPPY_BLOCK;
const JUMP_OR_NOT = [hold(IDLE, 1), hold(ACTION, 1)];

/** Flappy Block: bob along level with the next gap, and place each jump only where that fails. */
export function boxStyle(greedy: boolean): Style {
  const level = [bob(greedy, 0, beats(3))];
  const aboveOrBelow = [0, -1.5, 1.5, -4, 4].map((rows) => bob(greedy, rows, beats(0.4)));
  return {
    horizonBeats: beats(3),
    commitBeats: beats(1),
    glanceBeats: beats(1),
    passes: [
      { width: 1, manoeuvres: () => level },
      { width: 3, manoeuvres: () => aboveOrBelow },
      { width: 24, manoeuvres: () => JUMP_OR_NOT },
      { width: 240, manoeuvres: () => JUMP_OR_NOT },
    ],
    value: (world) => -Math.abs(middleOf(world, world.player) - aim(world, greedy)),
    key({ components: { Position, Velocity, Reversal }, player }) {
      const motion = mix(
        Math.round(Position.y[player] / cells(0.4)),
        Math.round(Velocity.y[player] / PULL / BEAT_TICKS),
      );
      return mix(motion, Math.ceil(Reversal.ticksLeft[player] / (4 * BEAT_TICKS)));
    },
    critic: greedy ? () => isMissingPrize : undefined,
  };
}

/** Jumps on sinking half a jump past the aim, whichever way is down, and so swings evenly about it. */
function bob(greedy: boolean, offsetRows: number, beatCount: number): Manoeuvre {
  return {
    input(world) {
      const { Velocity, Gravity } = world.components;
      const soon = middleOf(world, world.player) + (Velocity.y[world.player] * BEAT_TICKS) / 2;
      const sunk = (soon - aim(world, greedy) - cells(offsetRows)) * Gravity.direction[world.player];
      return sunk > cells(box.jumpRows / 2) ? ACTION : IDLE;
    },
    isDone: (_world, beatsFlown) => beatsFlown >= beatCount,
  };
}

/** The height of the next gap or prize, or of the middle of the board when none is in sight. */
export function aim(world: World, greedy: boolean): number {
  const { Position, Glyphs } = world.components;
  let next = NOBODY;
  for (const entity of world.queries.carried) {
    if (!isPresent(world, entity) || isBehind(world, entity) || (!greedy && isPrize(world, entity))) continue;
    if (next === NOBODY || Position.x[entity] < Position.x[next]) next = entity;
  }
  if (next === NOBODY) return cells(board.rows / 2);
  if (isPrize(world, next)) return middleOf(world, next);
  const text = Glyphs.text[next];
  const rowLength = Glyphs.width[next] + 1;
  const [top, bottom] = [Math.floor(text.indexOf(' ') / rowLength), Math.ceil(text.lastIndexOf(' ') / rowLength)];
  return Position.y[next] + cells((top + bottom) / 2);
}

/** True only on the beat in which a prize slips behind, so that one lost earlier is not held against a plan. */
function isMissingPrize(world: World): boolean {
  const { Velocity } = world.components;
  for (const entity of world.queries.carried) {
    if (!isPresent(world, entity) || !isPrize(world, entity) || !isBehind(world, entity)) continue;
    if (!isBehind(world, entity, -Velocity.x[entity] * BEAT_TICKS)) return true;
  }
  return false;
}

function isPrize(world: World, entity: EntityId): boolean {
  return world.components.Glyphs.kind[entity] !== 'wall';
}

function isBehind(world: World, entity: EntityId, byDistance = 0): boolean {
  const { Position, Glyphs } = world.components;
  return Position.x[entity] + Glyphs.width[entity] * CELL + byDistance <= Position.x[world.player];
}

export function middleOf(world: World, entity: EntityId): number {
  const { Position, Glyphs } = world.components;
  return Position.y[entity] + (Glyphs.height[entity] * CELL) / 2;
}

import type { EntityId } from 'bitecs';
import { emit } from '../../../components/world/world';
import { CELL, cells, clamp, perSecond, ramp } from '../../../core/units';
import type { FactoryWorld } from '../components';

/**
 * The claw keeps level with the player. In each long stretch of open air it stops to take aim, and then lunges
 * along that row. Magic time hides it too, and calls off a lunge.
 */
export function chase(world: FactoryWorld): void {
  const { Position, Glyphs, Claw, Magic } = world.components;
  for (const claw of world.queries.claws) {
    const { warningTicks, lungeTicks, returnTicks } = world.table.claw;
    const isMagic = Magic.ticksLeft[world.player] > 0;
    Glyphs.hidden[claw] = isMagic ? 1 : 0;

    if (isMagic) {
      Claw.ticksLeft[claw] = 0;
    } else if (Claw.ticksLeft[claw] > 0) {
      if (--Claw.ticksLeft[claw] === lungeTicks + returnTicks) emit(world, 'claw-lunged', 0, claw);
    } else if (Claw.wallsPassed[claw] < world.score && hasRoomToLunge(world)) {
      Claw.ticksLeft[claw] = warningTicks + lungeTicks + returnTicks;
      emit(world, 'claw-aimed', 0, claw);
    }
    Claw.wallsPassed[claw] = world.score;

    if (Claw.ticksLeft[claw] === 0) follow(world, claw);
    Position.x[claw] = tipsAt(world, Claw.ticksLeft[claw]) - Glyphs.width[claw] * CELL;
  }
}

function hasRoomToLunge({ table, score }: FactoryWorld): boolean {
  return (table.course?.walls.at(score)?.spacing ?? 0) >= table.claw.leastSpacing;
}

function follow(world: FactoryWorld, claw: EntityId): void {
  const { Position, Glyphs } = world.components;
  const { player } = world;
  const wantedY = Position.y[player] + ((Glyphs.height[player] - Glyphs.height[claw]) * CELL) / 2;
  const speed = perSecond(world.table.claw.rowsPerSecond);
  Position.y[claw] += clamp(wantedY - Position.y[claw], -speed, speed);
}

function tipsAt({ table: { claw } }: FactoryWorld, ticksLeft: number): number {
  const [rest, reach] = [cells(claw.restColumn), cells(claw.reachColumn)];
  if (ticksLeft <= claw.returnTicks) return ramp(rest, reach, ticksLeft, claw.returnTicks);
  return ramp(reach, rest, ticksLeft - claw.returnTicks, claw.lungeTicks);
}

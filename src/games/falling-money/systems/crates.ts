import { type EntityId, hasComponent, removeEntity } from 'bitecs';
import { attach, createEntity, touchable } from '../../../components/world/entities';
import { emit } from '../../../components/world/world';
import { CELL, cells } from '../../../core/units';
import type { PerkWorld } from '../components';
import { crateArt } from '../crate-art';
import { PERKS, type Perk, pairFor, perkLevel } from '../perks';

/** Drops a pair of crates as each shift after the first begins. */
export function dropCrates(world: PerkWorld): void {
  const { table } = world;
  const shift = world.components.Shift.number[world.player];
  if (shift === 1 || world.tick !== table.timetable.endTickOf(shift - 1)) return;
  const { columns, row, rowTicks } = table.crates;
  for (const [side, perk] of pairFor(table.seed, shift).entries()) {
    createEntity(world, {
      ...touchable(world, 'crate', crateArt(perk, table), cells(columns[side]), cells(row)),
      Velocity: { y: Math.floor(CELL / rowTicks) },
      Crate: { perk: PERKS.indexOf(perk) },
    });
  }
}

/** Gives the basket the perk of a crate that it touched, and removes both crates then or when they land. */
export function openCrates(world: PerkWorld): void {
  const { Crate, Position, Glyphs } = world.components;
  const { crates } = world.queries;
  const touched = world.contacts.find(({ entity }) => hasComponent(world, entity, Crate));
  const floor = cells(world.table.sky.rows + 1);
  if (touched) {
    grant(world, world.player, PERKS[Crate.perk[touched.entity]]);
    emit(world, 'perk-taken', Crate.perk[touched.entity]);
  } else if (crates.some((crate) => Position.y[crate] + cells(Glyphs.height[crate]) > floor)) {
    emit(world, 'crates-missed');
  } else return;
  for (const crate of crates) removeEntity(world, crate);
}

/** Adds a perk's component, or raises its level. What a perk changes once is changed here, and the rest by its system. */
export function grant(world: PerkWorld, basket: EntityId, perk: Perk): void {
  attach(world, basket, { [perk]: { level: perkLevel(world, perk, basket) + 1 } });
  if (perk === 'Streak') world.components.Multiplier.top[basket] += world.table.perks.streak.gain;
  if (perk === 'Wide') widen(world, basket);
}

function widen(world: PerkWorld, basket: EntityId): void {
  const { Glyphs, Position, Steering } = world.components;
  Glyphs.text[basket] = `\\${'_'.repeat(Glyphs.width[basket] - 1)}/`;
  Glyphs.width[basket]++;
  Steering.rightmost[basket] -= CELL;
  Position.x[basket] = Math.min(Position.x[basket], Steering.rightmost[basket]);
}

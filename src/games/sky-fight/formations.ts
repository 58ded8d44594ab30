import { emit } from '../../components/world/world';
import { Random } from '../../core/random';
import { cells, clamp, perSecond } from '../../core/units';
import { Airspace, SLICE_TICKS } from './airspace';
import { ticksToView } from './arrival';
import { carrierOf, launchCarrier } from './carriers';
import type { AceWorld } from './components';
import { type EnemySpawn, launch } from './planes';
import { bySector, DIVER, type Formation, sectorNumberAt, sectorOf, speedBySector, WEAVER } from './sectors';

/** Ace's generator. */
export function launchFormation(world: AceWorld): void {
  const { Spawner, Sector } = world.components;
  const { spawner, tick } = world;
  const { ace, seed } = world.table;
  const sector = sectorNumberAt(ace, tick);
  const ticksLeft = sector * ace.sectorTicks - tick;
  const carrier = carrierOf(ace, sector);
  if (ticksLeft <= (carrier?.announcedTicks ?? ace.breathTicks)) {
    if (carrier) launchCarrier(world, carrier);
    waitAtLeast(world, ticksLeft);
    return;
  }
  const isFirst = Sector.number[spawner] !== sector;
  if (isFirst) emit(world, 'sector-started', sector);
  Sector.number[spawner] = sector;

  const random = new Random(seed, 'formation', Spawner.count[spawner]);
  const { own, formations } = sectorOf(ace, sector);
  const spawns = arrange(world, own && isFirst ? own : random.pick(own ? [own, ...formations] : formations), random);
  // They are checked in the order that they come into view. One that would close the last way through is left out.
  const airspace = new Airspace(world);
  for (const spawn of spawns) if (airspace.admit([spawn])) launch(world, spawn, { Grazeable: {} });
  const lastInView = Math.max(0, ...spawns.map((spawn) => ticksToView(spawn, tick)));
  const wait = lastInView + bySector(ace, tick, ace.formationGapTicks);
  waitAtLeast(world, carrier ? Math.min(wait, ticksLeft - carrier.announcedTicks) : wait);
}

/** Formations come a whole number of slices apart, so that every fairness check cuts time at the same ticks. */
function waitAtLeast(world: AceWorld, ticks: number): void {
  world.components.Spawner.wait[world.spawner] += Math.ceil(ticks / SLICE_TICKS) * SLICE_TICKS;
}

function arrange(world: AceWorld, formation: Formation, random: Random): EnemySpawn[] {
  const { board, fleet, ace } = world.table;
  const mirror = random.pick([-1, 1]);
  const leader = random.between(0, board.columns - 1);
  return formation
    .map(([type, across, behind, swing = 1]) => {
      const art = fleet.enemies[type];
      // What runs off one side comes in on the other, so the edges are as busy as the middle.
      const lap = board.columns + 10;
      const middle = ((leader + mirror * across + lap) % lap) - 5;
      const speed = speedBySector(ace, world.tick, [ace.diver, ace.weaver, ace.wall][type].rowsPerSecond);
      const x = cells(middle - Math.floor(art.width / 2));
      return withBehaviour(world, { type, art, x, y: cells(-art.height - behind), speed }, mirror * swing);
    })
    .sort((a, b) => ticksToView(a, world.tick) - ticksToView(b, world.tick));
}

function withBehaviour({ table, tick }: AceWorld, spawn: EnemySpawn, firstSwing: number): EnemySpawn {
  const { diver, weaver } = table.ace;
  if (spawn.type === DIVER) {
    const inView = tick + ticksToView(spawn, tick);
    const speed = perSecond(diver.diveRowsPerSecond);
    return { ...spawn, dive: { warnTick: inView + diver.warnTicks, diveTick: inView + diver.diveTicks, speed } };
  }
  if (spawn.type === WEAVER) {
    const swing = firstSwing * cells(weaver.swingColumns);
    // Some of it stays on the board through the whole swing, so that it never comes out of nowhere.
    const x = clamp(
      spawn.x,
      cells(weaver.swingColumns + 1 - spawn.art.width),
      cells(table.board.columns - weaver.swingColumns - 1),
    );
    return { ...spawn, x, weave: { swing, periodTicks: weaver.periodTicks, startTick: tick - 1 } };
  }
  return spawn;
}

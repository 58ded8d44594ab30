import { emit, type System, type World } from '../../components/world';
import type { Art } from '../../core/art';
import { Random } from '../../core/random';
import { cells, clamp, perSecond, ramp } from '../../core/units';
import { Airspace, SLICE_TICKS } from './airspace';
import { loadFleet } from './fleet';
import { type Flight, launch } from './planes';
import { ACE, SKY_FIGHT } from './rules';
import { type Formation, sectorNumberAt, sectorOf } from './sectors';

const { board } = SKY_FIGHT;
const { diver, weaver, wall } = ACE;
const TYPES = [diver, weaver, wall];

export function formations(seed: number): System {
  const { enemies } = loadFleet();
  return (world) => {
    const { Spawner } = world.components;
    const sector = sectorNumberAt(world.tick);
    const ticksLeft = sector * ACE.sectorTicks - world.tick;
    if (ticksLeft <= ACE.breathTicks) {
      waitAtLeast(world, ticksLeft);
      return;
    }
    if (Spawner.memory[world.stage] !== sector) emit(world, 'stage', sector);
    Spawner.memory[world.stage] = sector;

    const random = new Random(seed, 'formation', Spawner.count[world.stage]);
    const flights = arrange(world, random.pick(sectorOf(sector).formations), enemies, random);
    // In the order that they come into view; a plane that would close someone's last way out stays home.
    const airspace = new Airspace(world);
    for (const flight of flights) if (airspace.admit([flight])) launch(world, flight, { Grazeable: {} });
    waitAtLeast(world, Math.max(0, ...flights.map(ticksToView)) + bySector(world, ACE.formationGapTicks));
  };
}

/** Formations come a whole number of slices apart, so that each check sees the very ways that the last kept open. */
function waitAtLeast(world: World, ticks: number): void {
  world.components.Spawner.wait[world.stage] += Math.ceil(ticks / SLICE_TICKS) * SLICE_TICKS;
}

function arrange(world: World, formation: Formation, enemies: readonly Art[], random: Random): Flight[] {
  const mirror = random.pick([-1, 1]);
  const leader = random.between(0, board.columns - 1);
  return formation
    .map(([type, across, behind]) => {
      const art = enemies[type];
      // What runs off one side comes in on the other, so the edges are as busy as the middle.
      const lap = board.columns + 10;
      const middle = ((leader + mirror * across + lap) % lap) - 5;
      const { first, top } = TYPES[type].rowsPerSecond;
      const speed = bySector(world, { first: perSecond(first), top: perSecond(top) });
      const x = cells(middle - Math.floor(art.width / 2));
      return withHabit(world, { type, art, x, y: cells(-art.height - behind), speed }, mirror);
    })
    .sort((a, b) => ticksToView(a) - ticksToView(b));
}

function withHabit(world: World, flight: Flight, mirror: number): Flight {
  const habit = TYPES[flight.type];
  if (habit === diver) {
    const inView = world.tick + ticksToView(flight);
    const speed = perSecond(diver.diveRowsPerSecond);
    return { ...flight, dive: { warnTick: inView + diver.warnTicks, diveTick: inView + diver.diveTicks, speed } };
  }
  if (habit === weaver) {
    const swing = mirror * cells(weaver.swingColumns);
    // Some of it stays on the board through the whole swing, so that it never comes out of nowhere.
    const x = clamp(
      flight.x,
      cells(weaver.swingColumns + 1 - flight.art.width),
      cells(board.columns - weaver.swingColumns - 1),
    );
    return { ...flight, x, weave: { swing, periodTicks: weaver.periodTicks, startTick: world.tick - 1 } };
  }
  return flight;
}

function ticksToView({ y, art, speed }: Flight): number {
  return Math.ceil((-y - cells(art.height)) / speed);
}

function bySector(world: World, { first, top }: { readonly first: number; readonly top: number }): number {
  return ramp(first, top, sectorNumberAt(world.tick) - 1, ACE.topSector - 1);
}

import { type EntityId, hasComponent } from 'bitecs';
import { CELL, seconds } from '../../core/units';
import { type Coach, type Fix, ofType, type TimedEvent } from '../../runs/coach';
import { type AceWorld, isAce, type SkyWorld } from './components';
import { worthWatching } from './highlights';
import { sectorNumberAt } from './sectors';
import { isCharged } from './systems/dash';

/** A crash that overlaps a plane's outline by no more than this was a near thing. */
const NEAR_COLUMNS = 2;
/** Something has to happen this often to be a habit. */
const HABIT = 3;
/** The time that a player needs to see that the dash is ready. */
const NOTICE_TICKS = seconds(0.5);

export const COACH: Coach<SkyWorld> = {
  worthWatching,
  advise(events, world) {
    const hit: EntityId | undefined = world.contacts[0]?.entity;
    if (!isAce(world)) return hit === undefined ? null : adviseOnCrash(world, hit);
    if (hit === undefined) return adviseOnPoints(events, world);
    return adviseOnDash(events, world, hit) ?? adviseOnPoints(events, world) ?? adviseOnCrash(world, hit);
  },
  describeFix,
};

/** A crash that knowing the dash better would have avoided comes first, since it cost the whole run. */
function adviseOnDash(events: readonly TimedEvent[], world: AceWorld, hit: EntityId): string | null {
  const { Dash, HullSection } = world.components;
  const { player, tick } = world;
  const isCuttable = world.table.ace.cut && !hasComponent(world, hit, HullSection);
  // The plane that it hit may have given the last of the charge, too late to be used.
  const chargedTick = events.findLast(({ type }) => type === 'charged')?.tick ?? tick;
  const hadDash = isCharged(world) && tick - chargedTick >= NOTICE_TICKS;
  if (isCuttable && !hadDash) return null;
  if (isCuttable)
    return isSteeringAt(world, hit) ? 'Dash before you reach the plane.' : 'Your dash was ready. It cuts planes.';
  if (Dash.ticksLeft[player] === 0) return null;
  return world.table.ace.cut ? "A dash can't cut a carrier." : 'Dash into clear air. It is no shield.';
}

function adviseOnPoints(events: readonly TimedEvent[], { table: { ace }, tick }: AceWorld): string | null {
  const count = (wanted: string): number => ofType(events, wanted).length;
  const sectors = sectorNumberAt(ace, tick);
  if (count('grazed') === 0) return sectors > 1 ? 'You skimmed no planes. Fly closer to score.' : null;
  if (ace.cut && count('charged') > 0 && count('dashed') === 0 && sectors > 1) {
    return 'You never dashed. Cut planes to score more.';
  }
  // The lull at the end of a sector can cost anyone the multiplier, so only the lapses beyond those are weighed.
  const needlessLapses = count('lapsed') - (sectors - 1);
  const misses = ace.cut ? countMisses(events) : 0;
  if (misses >= HABIT && misses >= needlessLapses) return `${misses} of your ${count('dashed')} dashes cut nothing.`;
  return needlessLapses >= HABIT ? `The multiplier lapsed ${count('lapsed')} times.` : null;
}

/** The dashes that no cut followed. */
function countMisses(events: readonly TimedEvent[]): number {
  const types = events.map(({ type }) => type).filter((type) => type === 'dashed' || type === 'cut');
  return types.filter((type, index) => type === 'dashed' && types[index + 1] !== 'cut').length;
}

function adviseOnCrash(world: SkyWorld, hit: EntityId): string | null {
  const { Position, Glyphs, Steering, Dive, Weave, HullSection } = world.components;
  const { player } = world;
  const x = Position.x[player];
  // How far the player would have had to be to the left, or to the right, to be clear of its outline.
  const toLeft = (x - Position.x[hit]) / CELL + Glyphs.width[player];
  const toRight = (Position.x[hit] - x) / CELL + Glyphs.width[hit];
  const [depth, wayOut] = toLeft < toRight ? [toLeft, -1] : [toRight, 1];
  const isCornered = x === (wayOut < 0 ? Steering.leftmost : Steering.rightmost)[player];

  if (hasComponent(world, hit, HullSection)) return 'Line up with a lane before the carrier comes.';
  if (isCornered) return 'The edge left you no room to dodge.';
  if (depth <= NEAR_COLUMNS && isSteeringAt(world, hit)) return 'You steered into a wing. Let it pass first.';
  if (hasComponent(world, hit, Weave)) return 'A weaver hit you. Allow for its swing.';
  if (hasComponent(world, hit, Dive)) return 'A diver hit you. Leave its lane when it warns.';
  return hasOvertaken(world, hit) ? 'A fast plane hit you. Dodge those first.' : null;
}

function isSteeringAt({ components: { Position, Glyphs, Steering }, player }: SkyWorld, plane: EntityId): boolean {
  const middleOf = (entity: EntityId): number => Position.x[entity] / CELL + Glyphs.width[entity] / 2;
  return Steering.held[player] * (middleOf(plane) - middleOf(player)) > 0;
}

/** Whether a plane has passed one that set off before it. */
function hasOvertaken({ components: { Collider, Position }, queries }: SkyWorld, plane: EntityId): boolean {
  return [...queries.hazards].some(
    (other) => Collider.bornTick[other] < Collider.bornTick[plane] && Position.y[other] < Position.y[plane],
  );
}

function describeFix({ control, fault, by }: Fix): string {
  const [did, toDo] = control === 'action' ? ['dashed', 'dash'] : [`steered ${control}`, `steer ${control}`];
  if (fault === 'missing') return `You needed to ${toDo}.`;
  if (fault === 'needless') return `You ${did} when you didn't need to.`;
  if (fault === 'short') return `You stopped steering ${control} too soon.`;
  if (fault === 'long') return `You steered too far ${control}.`;
  return `You ${did} ${by} ${fault}.`;
}

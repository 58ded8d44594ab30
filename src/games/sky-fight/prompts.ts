import type { EntityId } from 'bitecs';
import { cells, TICKS_PER_SECOND } from '../../core/units';
import type { GamePrompts, Prompt } from '../../runs/prompt';
import type { SkyWorld } from './components';
import { isCharged } from './systems/dash';

/** A plane this many times as fast as another is seen to gain on it. */
const MUCH_FASTER = 1.4;

const CLASSIC: Prompt<SkyWorld>[] = [
  {
    id: 'dodge',
    textFor: (world) => planesAhead(world).some((plane) => isInLane(world, plane)) && 'Steer aside: one touch ends it',
  },
  {
    id: 'overtake',
    textFor(world) {
      const { Position, Velocity } = world.components;
      const planes = planesAhead(world);
      const gains = (fast: EntityId, slow: EntityId): boolean =>
        Position.y[fast] < Position.y[slow] && Velocity.y[fast] > MUCH_FASTER * Velocity.y[slow];
      return planes.some((fast) => planes.some((slow) => gains(fast, slow))) && 'A fast plane is catching up';
    },
  },
];

const ACE: Prompt<SkyWorld>[] = [
  {
    id: 'carrier',
    textFor: (world) => canCut(world) && world.queries.hullSections.length > 0 && "A dash can't cut a carrier",
  },
  {
    id: 'cut',
    control: 'action',
    textFor: (world) => canCut(world) && isCharged(world) && 'Dash to cut a plane',
  },
  { id: 'landing', textFor: (world) => canCut(world) && isCharged(world) && 'The dots show where a dash ends' },
  {
    id: 'graze',
    textFor: (world) =>
      world.components.Multiplier.value[world.player] === 1 &&
      planesAhead(world).some((plane) => world.components.Position.y[plane] > cells(world.table.board.rows / 4)) &&
      'Skim past a wing tip to score',
  },
  {
    id: 'lapse',
    textFor({ components: { Multiplier, Grazing }, player }) {
      const secondsLeft = Math.ceil(Grazing.ticksLeft[player] / TICKS_PER_SECOND);
      return secondsLeft > 0 && `Skim again in ${secondsLeft} s, or x${Multiplier.value[player]} lapses`;
    },
  },
  {
    id: 'dash',
    control: 'action',
    textFor: (world) => !canCut(world) && isCharged(world) && 'Your dash is ready',
  },
];

export const PROMPTS: GamePrompts<SkyWorld> = { classic: CLASSIC, ace: ACE };

function canCut({ queries }: SkyWorld): boolean {
  return queries.cutters.length > 0;
}

/** Those in view that haven't reached the player's row. */
function planesAhead({ components: { Position }, queries, player }: SkyWorld): EntityId[] {
  return [...queries.hazards].filter((plane) => Position.y[plane] >= 0 && Position.y[plane] < Position.y[player]);
}

function isInLane({ components: { Position, Glyphs }, player }: SkyWorld, plane: EntityId): boolean {
  const right = (entity: EntityId): number => Position.x[entity] + cells(Glyphs.width[entity]);
  return Position.x[plane] < right(player) && Position.x[player] < right(plane);
}

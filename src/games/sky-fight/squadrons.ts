import type { Random } from '../../core/random';
import { CELL } from '../../core/units';
import type { ClassicWorld } from './components';
import { drawTypes, type Placed, placeAbove } from './planes';
import type { ClassicTable, SquadronFigures } from './tables';

/**
 * Places a wave side by side, over the air that the last one left clear, so that standing still seldom works twice.
 * It looks only at other planes and never at the player, so the level depends on the seed alone.
 */
export function aimSquadron(world: ClassicWorld, figures: SquadronFigures, size: number, random: Random): Placed[] {
  const wasCovered = lastWaveCover(world);
  const waves = Array.from({ length: figures.placesDrawn }, () => drawSquadron(world.table, figures, size, random));
  const changes = waves.map((wave) => coverOf(world.table, wave).filter((is, column) => is !== wasCovered[column]));
  const counts = changes.map(({ length }) => length);
  return waves[counts.indexOf(Math.max(...counts))];
}

function drawSquadron(
  { board, fleet }: ClassicTable,
  { narrowPercent, narrowColumns, wideColumns }: SquadronFigures,
  size: number,
  random: Random,
): Placed[] {
  const types = drawTypes(fleet, size, random);
  let left = random.between(1 - fleet.enemies[types[0]].width, board.columns - 1);
  return types.map((type) => {
    const { width } = fleet.enemies[type];
    // What runs right off one side comes in on the other, so the edges are as busy as the middle.
    if (left >= board.columns) left -= board.columns + width - 1;
    const column = left;
    left += width + random.between(...(random.chance(narrowPercent) ? narrowColumns : wideColumns));
    return placeAbove(fleet, type, column);
  });
}

function lastWaveCover({ components, queries, table, tick }: ClassicWorld): boolean[] {
  const { Collider, Glyphs, Position } = components;
  const lastWaveTick = tick - table.roundsPerWave * table.roundTicks;
  const lastWave = [...queries.hazards].filter((enemy) => Collider.bornTick[enemy] === lastWaveTick);
  return coverOf(
    table,
    lastWave.map((enemy) => ({ x: Position.x[enemy], art: { width: Glyphs.width[enemy] } })),
  );
}

/** For each column that the player can be at, whether one of these planes is coming down on it. */
function coverOf({ board, fleet }: ClassicTable, wave: readonly { x: number; art: { width: number } }[]): boolean[] {
  const cover = new Array<boolean>(board.columns - fleet.player.width + 1).fill(false);
  for (const { x, art } of wave) cover.fill(true, Math.max(0, x / CELL - fleet.player.width + 1), x / CELL + art.width);
  return cover;
}

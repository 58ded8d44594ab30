import { TICKS_PER_SECOND } from '../../../core/units';
import { SKY_FIGHT } from '../../../games/sky-fight/rules';
import { drawnX, drawnY, type View } from '../../view';
import { pulse } from '../base-decor';

const { board } = SKY_FIGHT;
const LANE_EDGE = new Array(board.rows / 2).fill(':').join('\n\n');
const RECORD_LINE = '─ '.repeat(board.columns / 2);
/** The record comes down the sky at about the speed of a slow plane. */
const RECORD_ROWS_PER_SECOND = 9;

/** A diver's warning: its lane, all the way down. */
export function drawDiveWarnings({ painter, inks, world, blend, clock }: View): void {
  const { Dive, Glyphs } = world.components;
  for (const diver of world.queries.divers) {
    if (world.tick < Dive.warnTick[diver] || world.tick > Dive.diveTick[diver]) continue;
    const [x, y] = [drawnX(world, diver, blend), drawnY(world, diver, blend) + Glyphs.height[diver]];
    for (const edge of [x, x + Glyphs.width[diver] - 1]) painter.text(LANE_EDGE, edge, y, inks.reward, 0.8);
    painter.centred('!', x + Glyphs.width[diver] / 2, y + 1.5, inks.reward, pulse(clock, 0.6, 1, 2), 2);
  }
}

export function drawRecordLine({ painter, inks, world, blend, record }: View): void {
  if (!record || record - world.score < -100) return;
  const ticksPerPoint = world.components.Odometer.ticksPerPoint[world.player];
  const partTicks = (world.tick % ticksPerPoint) + blend;
  const secondsAway = ((record - world.score) * ticksPerPoint - partTicks) / TICKS_PER_SECOND;
  const y = drawnY(world, world.player, blend) - secondsAway * RECORD_ROWS_PER_SECOND;
  if (y < 0) return;
  painter.text(RECORD_LINE, 0, y, inks.accent, 0.7);
  painter.text(`RECORD ${record}`, 2, y - 1.6, inks.accent, 1, 2);
}

/** A charged dash shows at the wing tip that it will go toward, where the player is already looking. */
export function drawDashArrow({ painter, inks, world, blend }: View): void {
  const { Dash, Gliding, Glyphs } = world.components;
  const { player } = world;
  if (Dash.charge[player] < Dash.cost[player] || world.outcome !== null) return;
  const [x, y] = [drawnX(world, player, blend), drawnY(world, player, blend) + 1];
  if (Gliding.heading[player] < 0) painter.text('<<', x - 3, y, inks.special);
  else painter.text('>>', x + Glyphs.width[player] + 1, y, inks.special);
}

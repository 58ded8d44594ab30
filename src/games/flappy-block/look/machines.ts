import type { EntityId } from 'bitecs';
import { CELL, cells, TICKS_PER_SECOND, wrap } from '../../../core/units';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import type { FactoryWorld } from '../components';
import { sinceBeat, strokeAt, swingAt } from '../machines/motion';

/** A draught is drawn as streams of arrows, so many columns apart, which repeat every so many rows. */
const STREAM = { columns: 9, rows: 10 };
/** An arrow is one chevron for each step of the fan's strength, in blocks of half the board's size. */
const CHEVRON = { up: '  ▄█▄\n▄█▀ ▀█▄\n\n', down: '▀█▄ ▄█▀\n  ▀█▀\n\n', columns: 7, scale: 0.5 };
const ROTOR_FRAMES = ['--=O=--', ' -=O=- ', '  =O=  ', ' -=O=- '];

/** Under the level: where each fan blows, and where each jaw and the claw will strike. */
export function drawMachineWarnings(view: View<FactoryWorld>): void {
  const { fans, presses, claws } = view.world.queries;
  for (const fan of fans) if (isShown(view, fan)) drawDraught(view, fan);
  for (const jaw of presses) if (isShown(view, jaw)) drawReach(view, jaw);
  for (const claw of claws) drawSights(view, claw);
}

/** On the machines' own cells: which way a gap is sliding, and how near a jaw is to its beat. */
export function drawMachineMarks(view: View<FactoryWorld>): void {
  const { sliders, presses } = view.world.queries;
  const { Press } = view.world.components;
  for (const entity of sliders) if (Press.rows[entity] === 0 && isShown(view, entity)) drawArrows(view, entity);
  for (const jaw of presses) if (isShown(view, jaw)) drawBeat(view, jaw);
}

function isShown({ world, blend, columnsShown }: View, entity: EntityId): boolean {
  return !world.components.Glyphs.hidden[entity] && drawnX(world, entity, blend) < columnsShown;
}

/** A stronger fan has more chevrons in an arrow, which move faster. */
function drawDraught({ painter, inks, world, blend, clock }: View<FactoryWorld>, fan: EntityId): void {
  const { Glyphs, Fan } = world.components;
  const { board, fans } = world.table;
  const rowsPerSecond = (Fan.push[fan] * TICKS_PER_SECOND) / CELL;
  const isDown = rowsPerSecond > 0;
  const strength = Math.round(Math.abs(rowsPerSecond) / fans.rowsPerSecond);
  const arrow = (isDown ? CHEVRON.down : CHEVRON.up).repeat(strength);
  const half = (CHEVRON.columns * painter.glyphColumns(CHEVRON.scale)) / 2;

  const count = Math.max(1, Math.floor(Glyphs.width[fan] / STREAM.columns));
  for (let index = 0; index < count; index++) {
    const x = drawnX(world, fan, blend) + ((index + 0.5) * Glyphs.width[fan]) / count - 0.5;
    const top = wrap(clock * 2 * rowsPerSecond + index * 4, STREAM.rows) - STREAM.rows;
    for (let y = top; y < board.rows; y += STREAM.rows) {
      painter.text(arrow, x + 0.5 - half, y, inks.named.draught, 0.55, CHEVRON.scale);
    }
    const rotor = ROTOR_FRAMES[Math.floor(clock * 12 + index) % ROTOR_FRAMES.length];
    painter.text(rotor, x - 3, isDown ? 1 : board.rows - 2, inks.named.draught);
  }
}

/** Dots on the rows that a jaw will cover. */
function drawReach({ painter, inks, world, blend }: View<FactoryWorld>, jaw: EntityId): void {
  const { Glyphs, Press } = world.components;
  const [rows, x] = [Press.rows[jaw], drawnX(world, jaw, blend)];
  const restY = drawnY(world, jaw, blend) - strokeAt(world.table, rows, cells(x)) / CELL;
  const dots = `${':'.repeat(Glyphs.width[jaw])}\n`.repeat(Math.abs(rows));
  painter.text(dots, x, restY + (rows > 0 ? Glyphs.height[jaw] : rows), inks.named.strike);
}

/** Lamps behind the teeth light one by one, and the jaw falls after the last. */
function drawBeat({ painter, inks, world, blend }: View<FactoryWorld>, jaw: EntityId): void {
  const { Position, Glyphs, Press } = world.components;
  const width = Glyphs.width[jaw];
  const share = sinceBeat(world.table, Position.x[jaw]) / cells(world.table.presses.beatColumns);
  const lamps = '▪'.repeat(Math.floor(share * (width + 1))).padEnd(width, '·');
  const row = Press.rows[jaw] > 0 ? Glyphs.height[jaw] - 2 : 1;
  painter.text(lamps, drawnX(world, jaw, blend), drawnY(world, jaw, blend) + row, inks.named.jaw);
}

/** Arrows on a sliding gap's upper and lower edge, unless a jaw covers that edge. */
function drawArrows({ painter, inks, world, blend }: View<FactoryWorld>, wall: EntityId): void {
  const { Position, Glyphs, Slider, Press } = world.components;
  const [rows, x] = [Slider.rows[wall], Position.x[wall]];
  const isGoingDown = swingAt(world.table, rows, x - cells(0.1)) > swingAt(world.table, rows, x);
  const arrows = (isGoingDown ? '↓' : '↑').repeat(Glyphs.width[wall]);
  const jaw = [...world.queries.presses].find((each) => Position.x[each] === x);
  const jawSide = jaw === undefined ? 0 : Math.sign(Press.rows[jaw]);
  const lines = Glyphs.text[wall].split('\n');
  const draw = (row: number): void =>
    painter.text(arrows, drawnX(world, wall, blend), drawnY(world, wall, blend) + row, inks.named.wall);
  if (jawSide <= 0) draw(lines.findIndex((line) => line.trim() === '') - 1);
  if (jawSide >= 0) draw(lines.findLastIndex((line) => line.trim() === '') + 1);
}

/** The rows that the claw is about to sweep. They fill with arrows as its time runs out. */
function drawSights({ painter, inks, world, blend }: View<FactoryWorld>, claw: EntityId): void {
  const { Claw, Glyphs } = world.components;
  const { restColumn, reachColumn, warningTicks, lungeTicks, returnTicks } = world.table.claw;
  const ticksToLunge = Claw.ticksLeft[claw] - lungeTicks - returnTicks;
  if (ticksToLunge <= 0) return;
  const length = reachColumn - restColumn;
  const line = '>'.repeat(Math.ceil(length * (1 - ticksToLunge / warningTicks))).padEnd(length, ':');
  painter.text(`${line}\n`.repeat(Glyphs.height[claw]), restColumn, drawnY(world, claw, blend), inks.named.strike);
}

import { CELL } from '../../../core/units';
import type { View } from '../../../scenes/draw/view';
import { opaque } from '../../../scenes/text/atlas';
import type { Ink } from '../../../scenes/text/ink';
import type { FactoryWorld } from '../components';
import { gapTop, type Wall } from '../courses/course';
import type { PilotReport } from '../editor/check-course';
import { firstWallFrom, type Path, type Point, wallColumns } from '../editor/geometry';
import type { PartName } from '../editor/parts';
import type { Viewport } from '../editor/preview';
import type { Trail } from '../editor/trial';

/** All that the editor draws over a course. */
export interface Marks extends Viewport {
  readonly selected: number;
  readonly part: PartName;
  readonly report: PilotReport | null;
  readonly trail: Trail | null;
  /** Where a click would add a wall. */
  readonly hover: Point | null;
}

interface PathStyle {
  readonly name: string;
  /** How far below the path its name stands. */
  readonly nameRows: number;
  readonly dot: string;
  readonly ink: Ink;
}

const NAME_INDENT = 8;

type FactoryView = View<FactoryWorld>;

export function drawMarks(view: FactoryView, marks: Marks): void {
  const { painter, inks, world } = view;
  const { course, scroll, report, trail, hover } = marks;
  const { width } = world.table.walls;
  const columns = wallColumns(world.table, course.walls);
  if (report) drawPath(view, report.path, scroll, { name: 'computer', nameRows: 2.5, dot: '·', ink: inks.text });
  if (trail) drawPath(view, trail.path, scroll, { name: 'you', nameRows: -2.5, dot: '+', ink: inks.player });

  const end = firstWallFrom(columns, scroll + marks.columns);
  for (let index = firstWallFrom(columns, scroll - width); index < end; index++) {
    const [wall, x] = [course.walls[index], columns[index] - scroll];
    label(view, String(index + 1), x + width / 2, view.wordScale / 2, inks.note);
    if (wall.slide) drawSlide(view, wall, x);
    if (index === marks.selected) drawSelection(view, wall, x);
    if (index === report?.blockedAt) drawWarning(view, "can't pass", x + width / 2, wall.gap + 0.5);
  }
  for (const bone of bonesInView(view, scroll, columns)) {
    if (report?.missedBones.includes(bone.index))
      drawWarning(view, "can't reach", bone.x, bone.y + (bone.y < 4 ? 2 : -2));
    if (bone.index === marks.selected && marks.part === 'bone')
      painter.centred('>      <', bone.x, bone.y, inks.accent);
  }

  if (hover) label(view, '+ wall', hover.column - scroll, hover.row - 1.2, inks.accent);
  if (trail?.crash) painter.centred('X', trail.crash.column - scroll, trail.crash.row, inks.danger, 1, 3);
}

/** A dot at every column, and whose path it is where it comes into view. */
function drawPath(view: View, { firstColumn, rows }: Path, scroll: number, style: PathStyle): void {
  const first = Math.max(0, Math.floor(scroll - firstColumn));
  const end = Math.min(rows.length, scroll + view.columnsShown - firstColumn);
  const xOf = (step: number): number => firstColumn + step - scroll + 0.5;
  for (let step = first; step < end; step++) view.painter.centred(style.dot, xOf(step), rows[step], style.ink, 0.8);
  const named = first + Math.round(NAME_INDENT * view.wordScale);
  if (named < end) label(view, style.name, xOf(named), rows[named] + style.nameRows, style.ink);
}

/** A frame round the wall, with an arrow at each edge of the gap, where it can be dragged. */
function drawSelection({ painter, inks, world }: FactoryView, wall: Wall, x: number): void {
  const { width } = world.table.walls;
  const [top, end] = [gapTop(wall), gapTop(wall) + wall.height];
  const lines = Array.from({ length: world.table.board.rows }, (_, row) => {
    const side = row === top - 1 ? '↑' : row === end ? '↓' : '│';
    return side + ' '.repeat(width) + side;
  });
  painter.text(lines.join('\n'), x - 1, 0, inks.accent);
}

/** How far the middle of the gap swings. */
function drawSlide({ painter, inks, world }: FactoryView, { gap, slide = 0 }: Wall, x: number): void {
  const track = new Array<string>(2 * Math.abs(slide) - 1).fill('│');
  painter.text(['↑', ...track, '↓'].join('\n'), x + world.table.walls.width + 1, gap - Math.abs(slide), inks.special);
}

function drawWarning(view: FactoryView, text: string, x: number, y: number): void {
  label(view, ` ${text} `, x, y, view.inks.note);
  label(view, `!${' '.repeat(text.length + 2)}!`, x, y, view.inks.danger);
}

function label({ painter, wordScale }: View, text: string, x: number, y: number, ink: Ink): void {
  painter.centred(opaque(text), x, y, ink, 1, wordScale);
}

/** The middle of each on the board, and the index of its wall. */
function bonesInView(
  { world }: FactoryView,
  scroll: number,
  columns: readonly number[],
): { x: number; y: number; index: number }[] {
  const { Position, Glyphs } = world.components;
  return Array.from(world.queries.bones, (bone) => {
    const x = Position.x[bone] / CELL + Glyphs.width[bone] / 2;
    return { x, y: Position.y[bone] / CELL + 0.5, index: firstWallFrom(columns, scroll + x) };
  });
}

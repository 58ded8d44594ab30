import { nodesOf } from '../../../components/row-queue';
import { meter } from '../../../core/format';
import type { Inks } from '../../../scenes/draw/inks';
import type { Bounds } from '../../../scenes/draw/layout';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import { SOLID_SPACE } from '../../../scenes/text/atlas';
import type { Picture } from '../../../scenes/text/picture';
import type { SkyWorld } from '../components';

/** The instruments are drawn larger than the board's small cells. */
const SCALE = 1.27;
const PANEL = { columns: 19, rows: 12 };
const MARGIN_COLUMNS = 5;

/** A radar and a flight log in the cockpit's corners, where the window has room for them. */
export function drawInstruments(view: View<SkyWorld>, edges: Bounds, placeName: string): void {
  const { painter, inks, world, blend } = view;
  const { board, topSpeedTicks } = world.table;
  const size = painter.glyphColumns(SCALE);
  const [width, height] = [PANEL.columns * size, PANEL.rows * size];
  if (-edges.left < width + MARGIN_COLUMNS) return;
  const [left, right, top] = [-MARGIN_COLUMNS - width + 1, board.columns + MARGIN_COLUMNS - 1, board.rows - height];

  painter.picture(panel(inks, 'RADAR', true), left, top, 1, SCALE);
  const blip = (entity: number, glyph: string, ink: Inks['danger']): void => {
    const across = (drawnX(world, entity, blend) + world.components.Glyphs.width[entity] / 2) / board.columns;
    const down = drawnY(world, entity, blend) / board.rows;
    if (down > 0)
      painter.centred(
        glyph,
        left + width * (0.15 + 0.7 * across),
        top + height * (0.15 + 0.72 * down),
        ink,
        0.8,
        SCALE,
      );
  };
  for (const enemy of nodesOf(world, world.spawner)) blip(enemy, 'v', inks.muted);
  blip(world.player, 'A', inks.text);

  painter.picture(panel(inks, 'FLIGHT LOG', false), right, top, 1, SCALE);
  const aloft = `${Math.floor(view.playSeconds)} s`;
  const lines = ['ALOFT', aloft, '', 'POSITION', placeName, '', 'TRAFFIC', meter(world.tick, topSpeedTicks, 11)];
  for (const [row, line] of lines.entries()) {
    painter.text(line, right + 3 * size, top + (2 + row) * size, inks.muted, row % 3 === 0 ? 0.75 : 1, SCALE);
  }
}

function panel(inks: Inks, title: string, hasGrid: boolean): Picture {
  const inner = PANEL.columns - 2;
  return {
    name: `panel ${title}`,
    ...PANEL,
    compose(write) {
      write(`┌${`─${SOLID_SPACE.repeat(title.length + 2)}`.padEnd(inner, '─')}┐`, 0, 0, inks.masonry);
      for (let row = 1; row < PANEL.rows - 1; row++) {
        const pattern = hasGrid && row % 2 === 0 ? `${SOLID_SPACE}·${SOLID_SPACE}${SOLID_SPACE}` : SOLID_SPACE;
        write(`│${''.padEnd(inner, pattern)}│`, 0, row, inks.masonry);
      }
      write(title, 3, 0, inks.lamp);
      write(`└${'─'.repeat(inner)}┘`, 0, PANEL.rows - 1, inks.masonry);
    },
  };
}

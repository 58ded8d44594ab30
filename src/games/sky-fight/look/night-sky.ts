import { faded, SCENERY_STRENGTH } from '../../../scenes/inks';
import type { Bounds } from '../../../scenes/layout';
import type { Place } from '../../../scenes/scenery';
import type { Ink } from '../../../scenes/text/ink';
import type { View } from '../../../scenes/view';
import type { SkyWorld } from '../components';
import { drawClouds } from './clouds';
import { drawInstruments } from './instruments';

const TAPE_PERIOD_ROWS = 5;

export const NIGHT_SKY: Place<SkyWorld> = {
  name: 'night sky',

  inks(palette) {
    const haze = (fill: number): Ink => ({
      colour: faded(palette, palette.scenery, SCENERY_STRENGTH.far + fill),
      fill: faded(palette, palette.scenery, fill),
    });
    return { mist: { colour: haze(0).colour, except: { '~': haze(0.04), '=': haze(0.07), '%': haze(0.1) } } };
  },

  around(view, edges) {
    drawClouds(view, edges, 0, 0.8);
    drawTapes(view, edges);
    drawInstruments(view, edges);
  },

  behind(view) {
    const { columns, rows } = view.world.table.board;
    const seconds = view.reducedMotion || view.detail === 0 ? 0 : view.playSeconds;
    drawClouds(view, { left: 0, top: 0, right: columns, bottom: rows }, seconds);
  },
};

/** Two tapes run down the board's edges, to mark where the sky ends. */
function drawTapes({ painter, inks, world }: View, { top, bottom }: Bounds): void {
  const periods = Math.ceil((bottom - top) / TAPE_PERIOD_ROWS);
  const tape = (long: string, short: string): string =>
    `${long}\n${`${short}\n`.repeat(TAPE_PERIOD_ROWS - 1)}`.repeat(periods);
  painter.text(tape('───│', '  ─│'), -4, top, inks.edge);
  painter.text(tape('│───', '│─'), world.config.board.columns, top, inks.edge);
}

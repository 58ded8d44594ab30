import { wrap } from '../../../../core/units';
import type { Place } from '../../../../scenes/draw/scenery';
import { SMALL } from '../small';
import { skyline } from './skyline';

const AIRSHIP = String.raw`    _.--------._
|\.'  SAVE  UP  '.
|/'._          _.'
     '--[==]--'`;

export const PLACE: Place = {
  name: 'city',

  around({ painter, inks, world, clock, detail }, { left, top, right, bottom }) {
    const { board } = world.config;
    const size = painter.glyphColumns(SMALL);
    const [columns, rows] = [Math.ceil((right - left) / size), Math.ceil((bottom - top) / size)];
    const boardInPicture = {
      left: -left / size,
      top: -top / size,
      right: (board.columns - left) / size,
      bottom: (board.rows - top) / size,
    };
    if (detail > 0) {
      const x = left - 10 + wrap(clock * 0.7 + (right - left) * 0.87, right - left + 10);
      painter.text(AIRSHIP, Math.floor(x / size) * size, top + 2.2, inks.edge, 1, SMALL);
    }
    painter.picture(skyline(inks, { columns, rows }, boardInPicture), left, bottom - rows * size, 1, SMALL);
  },
};

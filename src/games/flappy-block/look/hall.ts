import { TICKS_PER_SECOND, wrap } from '../../../core/units';
import type { Place } from '../../../scenes/draw/scenery';
import type { View } from '../../../scenes/draw/view';
import type { FactoryWorld } from '../components';
import { WALLS_PER_HALL } from '../tables';
import { type HallHues, hallColours, hallInks } from './hall-colours';
import { marginPicture, type PropArt, propPictures } from './hall-pictures';

export const HALL_COUNT = 20;
/** The back wall of a hall moves at this share of the level's speed, so its landmark stays in view. */
const BACK_DEPTH = 0.05;

/** One thing in a hall, which may stand at several positions. */
interface Prop extends PropArt {
  /** Its top left corners as the hall is entered. Without any, it repeats right across the board on `row`. */
  readonly at?: readonly (readonly [column: number, row: number])[];
  readonly row?: number;
  /** Its share of the level's speed. */
  readonly depth?: number;
  /** Columns a second of its own. */
  readonly drift?: number;
  readonly framesPerSecond?: number;
  /** Picks a frame by the state of the run, instead of by the clock. `copy` is an index into `at`. */
  frame?(world: FactoryWorld, copy: number): number;
  /** How far it has moved from its position in `at`, in columns and rows. */
  move?(clock: number, copy: number): readonly [number, number];
}

/** A backdrop, as data. Each of Escape's rooms has one, and Classic passes through them in the same order. */
export interface Hall extends HallHues {
  readonly name: string;
  /** Back to front. */
  readonly props: readonly Prop[];
  /** The pattern of the walls around the board, and a notice on them of up to 11 columns. */
  readonly masonry: string;
  readonly notice: readonly string[];
}

/** `room` is the number of the room that has this hall, from 1. */
export function placeOf(hall: Hall, room: number): Place<FactoryWorld> {
  const picturesOf = hall.props.map((prop, index) => propPictures(`${hall.name} ${index}`, prop));
  return {
    name: hall.name,
    colours: hallColours(hall),
    inks: (palette, theme) => hallInks(hall, palette, theme),

    around({ painter, inks, columnsShown }, edges) {
      painter.picture(marginPicture(hall, inks, columnsShown, edges), Math.floor(edges.left), Math.floor(edges.top));
    },

    behind(view) {
      const isStill = view.reducedMotion || view.detail === 0;
      const [travelled, clock] = isStill ? [0, 0] : [columnsInto(room, view), view.clock];
      for (const [index, prop] of hall.props.entries()) {
        const { at, row = 0, depth = BACK_DEPTH, drift = 0, framesPerSecond = 0, scale = 1 } = prop;
        const slid = travelled * depth - clock * drift;
        const { frames, columns } = picturesOf[index](view.inks, at ? 0 : view.columnsShown);
        if (frames.length > 1) for (const frame of frames) view.painter.prepare(frame, scale);
        const frameOf = (copy: number): number =>
          wrap(prop.frame?.(view.world, copy) ?? Math.floor(clock * framesPerSecond) + copy, frames.length);

        if (!at) view.painter.picture(frames[frameOf(0)], -wrap(slid, columns), row);
        for (const [copy, [column, top]] of at?.entries() ?? []) {
          const [across, down] = prop.move?.(clock, copy) ?? [0, 0];
          const x = comeRound(view, column - slid) + across;
          if (x < view.columnsShown && x + columns * scale > 0) {
            view.painter.picture(frames[frameOf(copy)], x, top + down, 1, scale);
          }
        }
      }
    },
  };
}

/** What leaves on the left comes back on the right. A cropped board shows the middle of a hall. */
function comeRound({ world, columnsShown }: View, column: number): number {
  const { columns } = world.config.board;
  const outOfSight = columns * 0.6;
  return wrap(column - (columns - columnsShown) / 2 + outOfSight, columns + outOfSight) - outOfSight;
}

/** How far the walls have come since a hall began: near enough, for scenery. */
function columnsInto(room: number, { world: { table }, playSeconds }: View<FactoryWorld>): number {
  const { first, top } = table.walls.columnsPerSecond;
  const rampSeconds = table.walls.topSpeedTicks / TICKS_PER_SECOND;
  const rising = Math.min(playSeconds, rampSeconds);
  const travelled = first * rising + ((top - first) * rising ** 2) / (2 * rampSeconds) + top * (playSeconds - rising);
  if (table.room) return travelled;
  const length = WALLS_PER_HALL * table.walls.spacing;
  return wrap(travelled - (room - 2) * length, HALL_COUNT * length) - length;
}

import { Random } from '../../../core/random';
import type { Size } from '../../../core/units';
import { wrap } from '../../../scenes/effects/motion';
import type { Inks } from '../../../scenes/inks';
import type { Bounds } from '../../../scenes/layout';
import { opaque } from '../../../scenes/text/atlas';
import type { Picture } from '../../../scenes/text/picture';
import type { View } from '../../../scenes/view';
import { GEAR_FRAMES, GEAR_SCALE, gear } from './gears';

const WINDOW = `┌────┬────┬────┐
│ /  │    │  / │
│/   │  / │ /  │
│────┼────┼────│
│    │ /  │    │
└────┴────┴────┘`;

const BOILER = String.raw`    _||_
  .'    '.
 /  (/)   \
|  .----.  |
|  |%%%%|  |
|  '----'  |
|__________|
 ||      ||`;

const LAMP = '     │\n     │\n    /o\\';
const LAMPLIGHT = '    :::\n   ·:::·\n  ··:·:··\n · · · · ·';

/** Gears that mesh turn opposite ways. */
const GEARS = [
  { column: 52, row: 11, radius: 12, teeth: 10, turn: 1 },
  { column: 74, row: 11, radius: 8, teeth: 7, turn: -1 },
  { column: 126, row: 12, radius: 8, teeth: 7, turn: 1 },
];

const PARCELS = ['┌───┐\n└───┘', '┌┬┐\n└┴┘', '┌──┬──┐\n└──┴──┘'];
const BELT_COLUMNS = 44;
const BELT = `(o${'──o'.repeat(BELT_COLUMNS / 3)})`;
const STEAM = ['.', 'o', '()', '(  )', '(~ ~)', '~  ~ ~'];
const LAP_COLUMNS = 128;
const BOILER_COLUMNS = [8, 84];

/** The far wall of the factory. It repeats, and slides slowly. */
function farWall(inks: Inks, board: Size): Picture {
  return {
    name: 'far wall',
    columns: board.columns,
    rows: board.rows,
    compose(write) {
      const random = new Random(3, 'far wall');
      for (let patch = 0; patch < 12; patch++) {
        write(
          random.pick(['_|__|_\n__|_', '__|_', '_|__\n |__|_']),
          random.between(0, 89),
          random.between(13, 28),
          inks.far,
        );
      }
      write('\\/'.repeat(board.columns / 2), 0, 1, inks.far);
      write('─'.repeat(board.columns), 0, 2, inks.far);
      for (const left of [1, 33, 65]) {
        write(opaque(WINDOW), left, 4, inks.named.pane);
        write(LAMP, left + 19, 3, inks.near);
        write(LAMPLIGHT, left + 19, 6, inks.near);
      }
    },
  };
}

function boiler(inks: Inks): Picture {
  const solid = BOILER.replace(/\S.*\S/g, opaque);
  return { name: 'boiler', columns: 12, rows: 8, compose: (write) => write(solid, 0, 0, inks.named.machine) };
}

/** Two layers behind the play, each slower than the walls, and far dimmer than they are. */
export function drawMachinery(view: View, travelledColumns: number): void {
  const { painter, inks, detail, clock } = view;
  const { board } = view.world.config;
  const travelled = view.reducedMotion || detail === 0 ? 0 : travelledColumns;
  const slid = wrap(travelled * 0.12, board.columns);
  for (const x of [-slid, board.columns - slid]) painter.picture(farWall(inks, board), x, 0);
  if (detail === 0) return;

  const at = (column: number): number => wrap(column - travelled * 0.35 + 50, LAP_COLUMNS + 22) - 50;
  for (const column of BOILER_COLUMNS) {
    painter.picture(boiler(inks), at(column), 23);
    if (detail > 1) drawSteam(view, at(column) + 6, 22.5);
  }
  for (const { column, row, radius, teeth, turn } of GEARS) {
    const frames = Array.from({ length: GEAR_FRAMES }, (_, frame) => gear(inks.named.machine, radius, teeth, frame));
    if (view.world.tick === 0) for (const frame of frames) painter.prepare(frame, GEAR_SCALE);
    painter.picture(frames[wrap(Math.floor(clock * 10) * turn, GEAR_FRAMES)], at(column), row, 0.8, GEAR_SCALE);
  }
  for (const [column, row] of [
    [24, 28],
    [96, 26],
  ])
    drawBelt(view, at(column), row);
}

function drawBelt({ painter, inks, clock, columnsShown }: View, x: number, y: number): void {
  if (x > columnsShown) return;
  painter.text(BELT, x, y, inks.near);
  for (const leg of [4, BELT_COLUMNS - 3]) painter.text('│\n│\n│\n│', x + leg, y + 1, inks.far);
  for (const [index, parcel] of PARCELS.entries()) {
    const along = wrap(clock * 0.1 + index / PARCELS.length, 1);
    painter.text(parcel, x + along * (BELT_COLUMNS - 4), y - 1.7, inks.near, Math.min(1, 12 * along, 12 * (1 - along)));
  }
}

function drawSteam({ painter, inks, clock }: View, x: number, y: number): void {
  for (let puff = 0; puff < 5; puff++) {
    const risen = wrap(clock * 0.3 + puff / 5, 1);
    painter.centred(
      STEAM[Math.floor(risen * STEAM.length)],
      x + Math.sin(risen * 5 + puff) * 1.5,
      y - risen * 7,
      inks.edge,
      1 - risen,
    );
  }
}

/** The brickwork and pipes around the board. */
export function brickwork(inks: Inks, boardColumns: number, { left, top, right, bottom }: Bounds): Picture {
  const [boardLeft, boardTop] = [Math.ceil(-left), Math.ceil(-top)];
  const [columns, rows] = [boardLeft + Math.ceil(right), boardTop + Math.ceil(bottom)];
  return {
    name: `brickwork ${columns} ${rows}`,
    columns,
    rows,
    compose(write) {
      for (let row = 0; row < rows; row++)
        write('_____|'.repeat(columns / 6 + 2), row % 2 === 0 ? 0 : -3, row, inks.far);
      for (const column of [boardLeft - 2, boardLeft + boardColumns, boardLeft - 13, boardLeft + boardColumns + 9]) {
        for (let row = 0; row < rows; row++) write((row + column) % 7 === 0 ? '==' : '││', column, row, inks.masonry);
      }
      const sign = (lines: readonly string[], column: number, row: number): void => {
        const padded = ['', ...lines, ''].map((line) => opaque(` ${line.padEnd(9)} `));
        write(padded.join('\n'), column, boardTop + row, inks.lamp);
      };
      sign([' NO DOGS', '  LOOSE', ' ON SITE'], boardLeft - 17, 7);
      sign(['   WAY', '   OUT', '  ----->'], boardLeft + boardColumns + 5, 18);
    },
  };
}

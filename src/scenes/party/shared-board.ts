import { hasComponent } from 'bitecs';
import { getOrMake } from '../../core/maps';

import type { PartySeat } from '../../runs/party/round';
import type { Colour } from '../../theme/colour';
import { SEAT_COLOURS } from '../../theme/seat-colours';
import { drawWholePlayer, type SharedPlayers } from '../draw/compose-frame';
import { type Box, bodyOf, drawGhosts, steersSideways } from '../draw/draw-ghosts';
import type { GameArt } from '../draw/game-art';
import { drawnX, drawnY, type View } from '../draw/view';
import { opaque } from '../text/atlas';
import type { Ink } from '../text/ink';
import type { BoardDriver } from './board-driver';

/** A number's cells are about this share of the board's width, whatever the game. */
const NUMBER_CELL = 1 / 84;

/** Draws all of a party's players on one board, each in its colour and with its number. */
export class SharedBoard implements SharedPlayers {
  /** An ink is baked once for each object, so these last. */
  private readonly inks = new Map<Colour, Ink>();

  constructor(private readonly driver: BoardDriver) {}

  /** One that has dropped out is a marker that falls behind, as a ghost is. Numbers hide nothing of the level. */
  underLevel(view: View, art: GameArt): void {
    const shown = this.seatsAbreast();
    const behind = this.driver.seats.filter((seat) => !shown.includes(seat));
    drawGhosts(view, behind, view.wordScale);

    const scale = Math.max(view.wordScale, view.columnsShown * NUMBER_CELL);
    const [width, height] = [3 * view.painter.glyphColumns(scale), view.painter.glyphRows(scale)];
    const boxes = spreadOut(
      view,
      shown.map((seat) => numberBoxOf(view, bodyOf(seat, view.blend), width, height)),
    );
    for (const [index, { x, y }] of boxes.entries()) {
      view.painter.text(opaque(` ${shown[index].number} `), x, y, this.inkOf(shown[index], art), 1, scale);
    }
  }

  drawPlayers(view: View, art: GameArt): void {
    for (const [index, events] of this.driver.eventsBySeat.entries()) {
      for (const event of events) art.scenery?.onEvent(event, this.viewOf(this.driver.seats[index], view, art));
    }
    const views = this.seatsAbreast().map((seat) => this.viewOf(seat, view, art));
    for (const own of views) drawPickupsLeft(own, view);
    for (const own of views) drawWholePlayer(own, art);
  }

  /** Those that are still playing, and those that ended on the round's last tick, whose contact stays in view. */
  private seatsAbreast(): PartySeat[] {
    return this.driver.seats.filter(({ run }) => run.world.tick === this.driver.run.world.tick);
  }

  /** A player has its seat's colour, except while the game gives it another to say something. */
  private viewOf(seat: PartySeat, view: View, art: GameArt): View {
    const { run } = seat;
    const { world } = run;
    const usual = view.inks.named[world.components.Glyphs.ink[world.player]];
    const ink = view.playerInk(world) === usual ? this.inkOf(seat, art) : view.playerInk(world);
    return { ...view, run, world, playerInk: () => ink };
  }

  private inkOf({ number }: PartySeat, art: GameArt): Ink {
    const fill = SEAT_COLOURS[art.context.theme][number - 1];
    return getOrMake(this.inks, fill, () => ({ colour: art.inkSet().palette.board, fill }));
  }
}

/** A pickup stays on the board until everybody has taken it. */
function drawPickupsLeft({ painter, inks, world, blend }: View, { world: drawn }: View): void {
  const { Glyphs, Collider, Pickup } = world.components;
  const serials = [...drawn.queries.drawn].map((entity) => drawn.components.Collider.serial[entity]);
  for (const entity of world.queries.drawn) {
    if (!hasComponent(world, entity, Pickup) || serials.includes(Collider.serial[entity])) continue;
    const [x, y] = [drawnX(world, entity, blend), drawnY(world, entity, blend)];
    painter.text(Glyphs.text[entity], x, y, inks.named[Glyphs.ink[entity]]);
  }
}

/** Above a player that steers sideways, and otherwise behind it and low, where the game writes nothing. */
function numberBoxOf(view: View, body: Box, width: number, height: number): Box {
  if (steersSideways(view)) return { x: body.x + (body.width - width) / 2, y: body.y - height - 0.3, width, height };
  return { x: body.x - width - 0.4, y: body.y + body.height - 1, width, height };
}

/** Moves numbers to the left until none hides another, and back to the right from the board's edge. */
function spreadOut(view: View, boxes: Box[]): Box[] {
  const fromRight = boxes.toReversed().sort((a, b) => b.x - a.x);
  const isLevel = (a: Box, b: Box): boolean => Math.abs(a.y - b.y) < a.height;
  for (const [index, box] of fromRight.entries()) {
    const others = fromRight.slice(0, index).filter((other) => isLevel(box, other));
    box.x = Math.min(box.x, view.columnsShown - box.width, ...others.map(({ x }) => x - box.width));
  }
  const fromLeft = fromRight.toReversed();
  for (const [index, box] of fromLeft.entries()) {
    const others = fromLeft.slice(0, index).filter((other) => isLevel(box, other));
    box.x = Math.max(box.x, 0, ...others.map(({ x, width }) => x + width));
  }
  return boxes;
}

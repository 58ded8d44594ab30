import { getOrMake } from '../../core/maps';
import type { PartySeat } from '../../runs/party/round';
import { SEAT_COLOURS } from '../../theme/seat-colours';
import { drawWholePlayer, type SharedPlayers } from '../draw/compose-frame';
import { bodyOf, drawGhosts } from '../draw/draw-ghosts';
import type { GameArt } from '../draw/game-art';
import { drawnX, drawnY, type View } from '../draw/view';
import { opaque } from '../text/atlas';
import type { Ink } from '../text/ink';
import type { BoardDriver } from './board-driver';
import { placeNumbers } from './place-numbers';

/** Draws all of a party's players on one board, each in its colour and with its number. */
export class SharedBoard implements SharedPlayers {
  /** Each ink object is baked into an atlas of its own, so `inks` outlives a round, as the atlases do. */
  constructor(
    private readonly driver: BoardDriver,
    private readonly inks: Map<string, Ink>,
  ) {}

  /** One that has dropped out is a marker that falls behind, as a ghost is. Numbers hide nothing of the level. */
  underLevel(view: View, art: GameArt): void {
    const shown = this.seatsAbreast();
    const behind = this.driver.seats.filter((seat) => !shown.includes(seat));
    drawGhosts(view, behind, view.wordScale);

    for (const [index, { x, y, scale }] of placeNumbers(view, shown).entries()) {
      view.painter.text(opaque(` ${shown[index].number} `), x, y, this.inkOf(shown[index], art), 1, scale);
    }
  }

  drawPlayers(view: View, art: GameArt): void {
    for (const [index, events] of this.driver.eventsBySeat.entries()) {
      for (const event of events) art.scenery?.onEvent(event, this.viewOf(this.driver.seats[index], view, art));
    }
    const views = this.seatsAbreast().map((seat) => this.viewOf(seat, view, art));
    drawPickupsLeft(view, views);
    for (const own of views) drawWholePlayer(own, art);
    drawStripes(views.filter(({ run }) => !run.isOver));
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
    const colour = art.inkSet().palette.board;
    return getOrMake(this.inks, colour + fill, () => ({ colour, fill }));
  }
}

/** Where players overlap, each is drawn again in a stripe of its own columns, so that none is wholly hidden. */
function drawStripes(views: readonly View[]): void {
  const bodies = views.map((view) => bodyOf(view, view.blend));
  for (const [index, { painter, world, playerInk }] of views.entries()) {
    const { x, y, width, height } = bodies[index];
    const isCovered = bodies
      .slice(index + 1)
      .some((other) => Math.abs(other.x - x) < width / 2 && Math.abs(other.y - y) < height);
    if (!isCovered) continue;
    const [from, to] = [index, index + 1].map((edge) => Math.round((edge * width) / views.length));
    const lines = world.components.Glyphs.text[world.player].split('\n');
    painter.text(lines.map((line) => line.slice(from, to)).join('\n'), x + from, y, playerInk(world));
  }
}

/** A pickup stays on the board until everybody has taken it. */
function drawPickupsLeft({ painter, inks, world: shown, blend }: View, views: readonly View[]): void {
  const drawn = new Set(Array.from(shown.queries.pickups, (pickup) => shown.components.Collider.serial[pickup]));
  for (const { world } of views) {
    const { Glyphs, Collider } = world.components;
    for (const pickup of world.queries.pickups) {
      if (drawn.has(Collider.serial[pickup])) continue;
      drawn.add(Collider.serial[pickup]);
      const [x, y] = [drawnX(world, pickup, blend), drawnY(world, pickup, blend)];
      painter.text(Glyphs.text[pickup], x, y, inks.named[Glyphs.ink[pickup]]);
    }
  }
}

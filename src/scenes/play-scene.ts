import type { GameEvent } from '../components/events';
import { type Size, TICKS_PER_SECOND } from '../core/units';
import type { GameId } from '../games/catalog';
import type { Show } from '../runs/show';
import { LONGEST_FRAME_MS } from '../runs/ticker';
import { loadDecor } from './decor/load';
import { drawCaptions } from './draw-captions';
import { drawGhost, drawLevel, drawPlayer } from './draw-world';
import type { Layout } from './layout';
import { TextScene } from './text-scene';
import { type Decor, drawnX, type View } from './view';

/** What a play scene is started with. */
export interface Billing {
  /** Creates the world. */
  open(): Show;
  layout(board: Size, playerColumn: number): Layout;
  /** For the score line. Without it none is drawn. */
  record?(): number | null;
  /** Called every frame, after the ticks and before the drawing. */
  onFrame?(events: readonly GameEvent[], elapsedMs: number): void;
}

/** Hosts one bitECS world: creates it, steps it from `update`, draws it, and disposes of it on shutdown. */
export class PlayScene extends TextScene<Billing> {
  show!: Show;
  /** The last frame, for the scenes that draw around and over this one. */
  frame: { readonly view: View; readonly layout: Layout } | null = null;
  decor: Decor | null = null;
  showsHitShapes = false;
  private billing!: Billing;
  private decoratedFor: GameId | null = null;
  private clock = 0;
  private secondsSinceEnd = 0;
  private boardColour = '';

  protected override open(billing: Billing): void {
    this.billing = billing;
    this.show = billing.open();
    this.secondsSinceEnd = 0;
    this.boardColour = '';
    this.decorate(this.show.run.setup.game);
  }

  protected override close(): void {
    this.show?.dispose();
    this.frame = null;
  }

  override update(_time: number, elapsedMs: number): void {
    const { show, studio } = this;
    show.advance(elapsedMs);
    const events = show.takeEvents();
    this.billing.onFrame?.(events, elapsedMs);
    // Whoever was listening may have moved on to another screen.
    if (this.show !== show || !this.sys.isActive()) return;

    const elapsedSeconds = show.isPaused ? 0 : Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000;
    if (!studio.calm) this.clock += elapsedSeconds;
    this.secondsSinceEnd = show.run.isOver ? this.secondsSinceEnd + elapsedSeconds : 0;
    const view = this.viewOf(show);
    const layout = this.billing.layout(view.world.rules.board, drawnX(view.world, view.world.player, view.blend));
    this.frame = { view, layout };
    this.aimCamera(layout);

    const shake = Math.round((this.decor?.shake ?? 0) * layout.cell);
    this.painter.frame(layout.cell, layout.originX + shake, layout.originY, () => {
      for (const event of events) this.decor?.hear(event, view);
      this.decor?.behind(view);
      drawLevel(view);
      if (show.ghost) drawGhost(view, show.ghost);
      if (!this.decor?.player?.(view)) drawPlayer(view);
      this.decor?.inFront(view, elapsedSeconds);
      if (this.showsHitShapes) drawLevel(view, true);
      if (this.billing.record) drawCaptions(view, studio.pixelRatio);
    });
  }

  /** A retry keeps its scenery, so nothing blinks. */
  private decorate(game: GameId): void {
    this.decor?.reset();
    if (game === this.decoratedFor) return;
    this.decoratedFor = game;
    this.decor = null;
    loadDecor(game).then(
      (decor) => {
        if (game === this.decoratedFor) this.decor = decor;
      },
      // The game plays without it, and the next run tries again.
      () => (this.decoratedFor = null),
    );
  }

  private viewOf({ run, blend }: Show): View {
    const { studio } = this;
    return {
      painter: this.painter,
      inks: studio.lookOf(run.setup.game).inks,
      run,
      world: run.world,
      blend,
      playSeconds: Math.max(0, run.world.tick - 1 + blend) / TICKS_PER_SECOND,
      clock: this.clock,
      secondsSinceEnd: this.secondsSinceEnd,
      record: this.billing.record?.() ?? null,
      detail: studio.detail,
      calm: studio.calm,
    };
  }

  /** The camera's viewport is the board, which clips whatever overhangs it. */
  private aimCamera({ x, y, width, height }: Layout): void {
    const camera = this.cameras.main;
    camera.setViewport(x, y, width, height);
    const { board } = this.studio.lookOf(this.show.run.setup.game).palette;
    if (board !== this.boardColour) camera.setBackgroundColor(board);
    this.boardColour = board;
  }
}

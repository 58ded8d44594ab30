import { Scene } from 'phaser';
import type { GameEvent } from '../components/events';
import type { World } from '../components/world/world';
import { TICKS_PER_SECOND } from '../core/units';
import type { RunDriver } from '../runs/run-driver';
import { LONGEST_FRAME_MS } from '../runs/ticker';
import type { Colour } from '../theme/colour';
import { drawCaptions } from './draw/draw-captions';
import { drawGhosts } from './draw/draw-ghosts';
import { drawHitShapes, drawLevel, drawPlayer } from './draw/draw-world';
import { GameArt } from './draw/game-art';
import type { GameLook, GameVisuals } from './draw/game-look';
import { type Goal, goalsOf } from './draw/goal';
import { GoalBanner } from './draw/goal-banner';
import { edgesOf, type Layout } from './draw/layout';
import type { View } from './draw/view';
import type { RenderContext } from './stage/render-context';
import { Painter } from './text/painter';
import { SpritePool } from './text/sprite-pool';

/** Words are drawn in cells at least this many CSS pixels wide. */
const LEAST_WORD_CELL = 7;

/** What a play scene is started with. */
export interface PlaySceneConfig {
  readonly game: GameVisuals;
  readonly look: GameLook;
  /** A cabinet on the title screen has no score line and no margins, and stands still in reduced motion. */
  readonly isCabinet: boolean;
  /** Creates the world, inside the driver that feeds it inputs. */
  createDriver(): RunDriver;
  layout(world: World, blend: number): Layout;
  /** The score to beat. */
  record?(): number | null;
  /** Called every frame, after the ticks and before the drawing. */
  onFrame?(events: readonly GameEvent[], elapsedMs: number): void;
}

/** Hosts one bitECS world: creates it, steps it from `update`, draws it, and disposes of it on shutdown. */
export class PlayScene extends Scene {
  driver!: RunDriver;
  art!: GameArt;
  sprites!: SpritePool;
  /** The last frame, for the scenes that draw around and over this one. */
  frame: { readonly view: View; readonly layout: Layout } | null = null;
  showsHitShapes = false;
  private config!: PlaySceneConfig;
  private painter!: Painter;
  private banner!: GoalBanner;
  private clock = 0;
  private secondsSinceEnd = 0;
  private boardColour: Colour | null = null;

  constructor(
    key: string,
    private readonly context: RenderContext,
  ) {
    super(key);
  }

  /** Phaser reuses a scene's object, so this runs again for every run. */
  create(config: PlaySceneConfig): void {
    this.config = config;
    // `once`, because listeners on a scene's events outlive its shutdown.
    this.events.once('shutdown', () => {
      this.driver?.dispose();
      this.frame = null;
    });
    this.driver = config.createDriver();
    this.sprites = new SpritePool(this, this.context.bitmapFonts, this.context.display.changed);
    this.painter = new Painter(this.sprites, this.context.fonts);
    this.banner = new GoalBanner();
    this.secondsSinceEnd = 0;
    this.boardColour = null;
    if (this.art?.game !== config.game) this.art = new GameArt(config.game, config.look, this.context);
    this.art.startRun();
  }

  override update(_timeMs: number, elapsedMs: number): void {
    const { driver, config } = this;
    const isStill = config.isCabinet && this.context.reducedMotion;
    if (!isStill) driver.advance(elapsedMs);
    const events = [...driver.takeEvents(), ...this.banner.follow(driver.run.world, this.goals())];
    config.onFrame?.(events, elapsedMs);

    // The listener may have left the game, or started another run.
    if (!this.sys.isActive()) return;
    if (this.driver !== driver) this.draw([], 0);
    else this.draw(events, driver.isPaused || isStill ? 0 : Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000);
  }

  private draw(events: readonly GameEvent[], elapsedSeconds: number): void {
    const { driver, config, context } = this;
    if (!context.reducedMotion) this.clock += elapsedSeconds;
    this.secondsSinceEnd = driver.run.isOver ? this.secondsSinceEnd + elapsedSeconds : 0;
    const layout = config.layout(driver.run.world, driver.blend);
    const view = this.viewOf(layout);
    this.frame = { view, layout };

    const { look, scenery, backdrop } = this.art;
    const shake = Math.round((scenery?.shake ?? 0) * layout.cell.width);
    this.painter.frame(layout.cell, layout.originX + shake, layout.originY, () => {
      for (const ink of Object.values(view.inks.named)) this.painter.prepare(ink);
      backdrop?.update(view, config.isCabinet ? null : edgesOf(layout, context.display.size), elapsedSeconds);
      for (const event of events) scenery?.onEvent(event, view);

      backdrop?.draw(view);
      scenery?.underLevel?.(view);
      this.banner.draw(view, elapsedSeconds);
      drawGhosts(view, driver.shownGhosts, (LEAST_WORD_CELL * context.display.size.pixelRatio) / layout.cell.width);
      look.underLevel?.(view);
      drawLevel(view);
      if (scenery?.drawPlayer) scenery.drawPlayer(view);
      else drawPlayer(view);
      scenery?.drawEffects(view, elapsedSeconds);
      look.overLevel?.(view);
      if (this.showsHitShapes) drawHitShapes(view);
      if (!config.isCabinet && !layout.isScoreLineAbove) {
        drawCaptions(view, this.art.backingInk(), layout, context.display.size.pixelRatio);
      }
    });
    this.aimCamera(layout);
  }

  private viewOf({ cell, columnsShown }: Layout): View {
    const { context, config } = this;
    const { run, blend } = this.driver;
    const { inks } = this.art.inkSet();
    return {
      painter: this.painter,
      inks,
      run,
      world: run.world,
      blend,
      playSeconds: Math.max(0, run.world.tick - 1 + blend) / TICKS_PER_SECOND,
      clock: this.clock,
      secondsSinceEnd: this.secondsSinceEnd,
      record: config.record?.() ?? null,
      goals: this.goals(),
      columnsShown,
      wordScale: config.isCabinet ? 1 : Math.max(1, (LEAST_WORD_CELL * context.display.size.pixelRatio) / cell.width),
      detail: context.governor.detail,
      reducedMotion: context.reducedMotion,
      playerInk: (world) => inks.named[config.look.playerInk?.(world) ?? world.components.Glyphs.ink[world.player]],
    };
  }

  private goals(): Goal[] {
    const { config, driver } = this;
    return config.isCabinet || !driver.celebrates ? [] : goalsOf(driver.run.setup, config.record?.() ?? null);
  }

  /** The camera's viewport is the board, which clips whatever overhangs it. */
  private aimCamera({ x, y, width, height }: Layout): void {
    const camera = this.cameras.main;
    const { canvasArea, changed } = this.context.display;
    const [left, top, colour] = [x - canvasArea.x, y - canvasArea.y, this.art.colour('board')];
    const isInPlace = camera.x === left && camera.y === top && camera.width === width && camera.height === height;
    if (isInPlace && colour === this.boardColour) return;
    camera.setViewport(left, top, width, height).setBackgroundColor(colour);
    this.boardColour = colour;
    changed.addAll();
  }
}

import { Scene } from 'phaser';
import type { GameEvent } from '../components/events';
import type { World } from '../components/world/world';
import type { RunDriver } from '../runs/run-driver';
import { LONGEST_FRAME_MS } from '../runs/ticker';
import type { Colour } from '../theme/colour';
import { composeFrame, type Frame } from './draw/compose-frame';
import { GameArt } from './draw/game-art';
import type { GameLook, GameVisuals } from './draw/game-look';
import { type Goal, goalsOf } from './draw/goal';
import type { Layout } from './draw/layout';
import type { View } from './draw/view';
import type { RenderContext } from './stage/render-context';
import { Painter } from './text/painter';
import { SpritePool } from './text/sprite-pool';

/** What a play scene is started with. */
export interface PlaySceneConfig extends Pick<Frame, 'isOneOfSeveral' | 'sharedPlayers'> {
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
  /** What another scene wants drawn on the board. */
  overlay: Frame['overlay'];
  /** A driver that is wanted again later, and so outlives the scene. */
  kept: RunDriver | null = null;
  private config!: PlaySceneConfig;
  private painter!: Painter;
  private boardColour: Colour | null = null;

  constructor(
    key: string,
    private readonly context: RenderContext,
  ) {
    super(key);
  }

  /** Phaser reuses a scene's object, so this runs again for every run. */
  create(config: PlaySceneConfig): void {
    const { context } = this;
    this.config = config;
    // `once`, because listeners on a scene's events outlive its shutdown.
    this.events.once('shutdown', () => {
      if (this.driver !== this.kept) this.driver?.dispose();
      this.kept = null;
      this.frame = null;
    });
    this.driver = config.createDriver();
    this.sprites = new SpritePool(this, context.bitmapFonts, () => context.display.noteChange());
    this.painter = new Painter(this.sprites, context.fonts);
    this.boardColour = null;
    if (this.art?.game !== config.game) this.art = new GameArt(config.game, config.look, context);
    this.art.startRun();
  }

  override update(_timeMs: number, elapsedMs: number): void {
    const { driver, config } = this;
    const isStill = config.isCabinet && this.context.reducedMotion;
    if (!isStill) driver.advance(elapsedMs);
    const events = [...driver.takeEvents(), ...this.art.banner.follow(driver.run.world, this.goals())];
    config.onFrame?.(events, elapsedMs);

    // The listener may have left the game, or started another run.
    if (!this.sys.isActive()) return;
    if (this.driver !== driver) this.draw([], 0);
    else this.draw(events, driver.isPaused || isStill ? 0 : Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000);
  }

  private draw(events: readonly GameEvent[], elapsedSeconds: number): void {
    const { run, blend, shownGhosts } = this.driver;
    const { isCabinet, isOneOfSeveral, sharedPlayers } = this.config;
    const layout = this.config.layout(run.world, blend);
    const view = composeFrame(this.painter, this.art, {
      run,
      ghosts: shownGhosts,
      blend,
      events,
      elapsedSeconds,
      record: this.config.record?.() ?? null,
      goals: this.goals(),
      layout,
      windowSize: this.context.display.size,
      isCabinet,
      isOneOfSeveral,
      sharedPlayers,
      overlay: this.overlay,
    });
    this.frame = { view, layout };
    this.aimCamera(layout);
  }

  private goals(): Goal[] {
    const { config, driver } = this;
    return config.isCabinet || !driver.celebrates ? [] : goalsOf(driver.run.setup, config.record?.() ?? null);
  }

  /** The camera's viewport is the board, which clips whatever overhangs it. */
  private aimCamera({ x, y, width, height }: Layout): void {
    const camera = this.cameras.main;
    const { display } = this.context;
    const [left, top, colour] = [x - display.canvasArea.x, y - display.canvasArea.y, this.art.colour('board')];
    const isAimed = camera.x === left && camera.y === top && camera.width === width && camera.height === height;
    if (isAimed && colour === this.boardColour) return;
    camera.setViewport(left, top, width, height).setBackgroundColor(colour);
    this.boardColour = colour;
    display.noteChange();
  }
}

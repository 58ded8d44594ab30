import { CANVAS, type Game, type Scene } from 'phaser';
import { GAMES, type GameId } from '../games/catalog';
import type { Setup } from '../games/mode';
import type { Show } from '../runs/show';
import { channels } from '../theme/colour';
import type { ThemeId } from '../theme/palettes';
import { type BootOptions, bootPhaser } from './boot';
import { DebugScene } from './debug-scene';
import { type Area, fitBoard, fitCabinet } from './layout';
import { type Billing, PlayScene } from './play-scene';
import { Studio } from './studio';
import { SurroundScene } from './surround-scene';
import { TitleScene } from './title-scene';

export interface StageOptions extends BootOptions {
  onContextLost(): void;
}

interface PlayHooks extends Pick<Billing, 'record' | 'onFrame'> {
  /** How much of the window's foot the page needs, in CSS pixels. */
  keepClear?(): number;
}

export interface Cabinet {
  open(): Show;
  /** Where the page has left room for its screen. */
  screen(): DOMRect | undefined;
}

/** What the canvas is doing, for bug reports and tests. */
export interface StageFacts {
  readonly renderer: 'webgl' | 'canvas';
  readonly board: (Area & { readonly cell: number }) | null;
  readonly sprites: number;
  readonly textures: number;
  readonly listeners: number;
  readonly detail: number;
  readonly overlay: readonly string[];
}

/** The canvas, as the rest of the app sees it. */
export class Stage {
  private readonly studio = new Studio();
  private readonly title = new TitleScene('title', this.studio);
  private readonly surround = new SurroundScene('surround', this.studio);
  private readonly playScene = new PlayScene('play', this.studio);
  private readonly cabinets = GAMES.map(({ id }) => new PlayScene(`cabinet-${id}`, this.studio));
  private readonly debug = new DebugScene('debug', this.studio);
  private readonly scenes = [this.title, this.surround, this.playScene, ...this.cabinets, this.debug];
  private game!: Game;
  private showing: GameId | null = null;
  private hasOverlay = false;
  private wasResized = true;
  private isContextLost = false;

  static async open(options: StageOptions): Promise<Stage> {
    const stage = new Stage();
    const onFrame = (elapsedMs: number): void => {
      options.onFrame(elapsedMs);
      stage.beginFrame(elapsedMs);
    };
    stage.game = await bootPhaser(stage.scenes, { ...options, onFrame });
    new ResizeObserver(() => (stage.wasResized = true)).observe(options.parent);
    stage.game.renderer.on('losewebgl', () => {
      stage.isContextLost = true;
      options.onContextLost();
    });
    stage.game.renderer.on('restorewebgl', () => (stage.isContextLost = false));
    return stage;
  }

  get canDraw(): boolean {
    return !this.isContextLost;
  }

  /** The setup of the run on the stage. */
  get setup(): Setup | null {
    return this.playScene.sys.isActive() ? this.playScene.show.run.setup : null;
  }

  setAppearance(theme: ThemeId, calm: boolean): void {
    this.studio.calm = calm;
    if (theme === this.studio.theme) return;
    this.studio.theme = theme;
    this.rebake();
  }

  /** Starts the play scene on a new world, at once. */
  play<Hosted extends Show>(game: GameId, open: () => Hosted, { keepClear, ...hooks }: PlayHooks): Hosted {
    this.clear(game);
    this.start(this.playScene, {
      open,
      ...hooks,
      layout: (board) => fitBoard(board, this.roomAbove(keepClear?.() ?? 0)),
    } satisfies Billing);
    this.start(this.surround, { play: this.playScene });
    this.setOverlay(this.hasOverlay);
    return this.playScene.show as Hosted;
  }

  showTitle(cabinets: readonly Cabinet[]): void {
    this.clear(null);
    this.start(this.title, {});
    for (const [index, { open, screen }] of cabinets.entries()) {
      const layout: Billing['layout'] = (board, column) => fitCabinet(board, this.inDevicePixels(screen()), column);
      this.start(this.cabinets[index], { open, layout } satisfies Billing);
    }
  }

  /** Stops every scene, which disposes of their worlds. */
  clear(next: GameId | null = null): void {
    for (const scene of this.scenes) this.stop(scene);
    if (next === this.showing) return;
    this.showing = next;
    this.studio.restoreDetail();
    this.rebake();
  }

  setOverlay(on: boolean): void {
    this.hasOverlay = on;
    this.stop(this.debug);
    if (on && this.playScene.sys.isActive()) this.start(this.debug, { play: this.playScene });
  }

  /** Returns a test that holds until the stage moves on from the run that it shows now. */
  whileShowing(): () => boolean {
    const { show } = this.playScene;
    return () => this.playScene.show === show && this.playScene.sys.isActive();
  }

  celebrate(): void {
    if (this.playScene.frame) this.playScene.decor?.celebrate(this.playScene.frame.view);
  }

  facts(): StageFacts {
    const { game } = this;
    const emitters = [game.events, game.scale, game.renderer, ...this.scenes.map(({ sys }) => sys.events)];
    return {
      renderer: game.renderer.type === CANVAS ? 'canvas' : 'webgl',
      board: this.playScene.frame?.layout ?? null,
      sprites: this.scenes.reduce((sum, { sys }) => sum + sys.displayList.length, 0),
      textures: game.textures.getTextureKeys().length,
      listeners: emitters.flatMap((emitter) => emitter.eventNames().flatMap((name) => emitter.listeners(name))).length,
      detail: this.studio.detail,
      overlay: this.debug.lines,
    };
  }

  private start(scene: Scene, data: object): void {
    this.game.scene.start(scene.sys.settings.key, data);
  }

  private stop(scene: Scene): void {
    // A scene whose `create` threw is neither active nor shut down.
    if (scene.sys.settings.active) this.game.scene.stop(scene.sys.settings.key);
  }

  private beginFrame(elapsedMs: number): void {
    if (!this.game) return;
    this.studio.judgeFrame(elapsedMs);
    if (this.wasResized || devicePixelRatio !== this.studio.pixelRatio) this.resize();
  }

  /** Phaser's scale modes ignore the pixel ratio and blur. Here one canvas pixel is one device pixel. */
  private resize(): void {
    this.wasResized = false;
    const room = this.game.canvas.parentElement?.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const [width, height] = [room?.width, room?.height].map((length = 0) => Math.max(1, Math.round(length * ratio)));
    this.studio.pixelRatio = ratio;
    this.studio.canvas = { x: 0, y: 0, width, height };
    this.game.scale.resize(width, height);
    Object.assign(this.game.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.rebake();
  }

  private rebake(): void {
    this.studio.fonts.clear(this.game);
    const [red, green, blue] = channels(this.studio.lookOf(this.showing).palette.page);
    this.game.config.backgroundColor.setTo(red, green, blue);
  }

  private roomAbove(footHeight: number): Area {
    const { canvas, pixelRatio } = this.studio;
    return { ...canvas, height: canvas.height - Math.floor(footHeight * pixelRatio) };
  }

  private inDevicePixels(rect: DOMRect = new DOMRect()): Area {
    const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
  }
}

import type { Game, Scene } from 'phaser';
import type { RunDriver } from '../../runs/run-driver';
import type { ThemeId } from '../../theme/palettes';
import { DebugScene } from '../debug-scene';
import { fitBoard, type Layout } from '../draw/layout';
import { MarginScene } from '../margin-scene';
import { bootPhaser, type RendererChoice } from '../phaser/boot';
import { stepPhaser, stopScene } from '../phaser/step';
import { PlayScene, type PlaySceneConfig } from '../play-scene';
import { loadFont } from '../text/font';
import { type Cabinet, TitleScene } from '../title-scene';
import { FrameLoop } from './frame-loop';
import { type BoardPlacement, placementOf, publishPlacement } from './placement';
import { RenderContext } from './render-context';
import { type StageFacts, takeFacts } from './stage-facts';

export type { Cabinet };

/** How long frames go on after the last input or tick. A still picture needs only the few that bring it up to date. */
const STAY_AWAKE_MS = { still: 100, game: 10_000, title: 60_000 };
/** The title's cabinets are small, and are drawn at about 30 frames a second. */
const TITLE_FRAME_MS = 30;
/** The page wakes the stage for keys and pads, since it is what listens to those. */
const WAKING_EVENTS = ['pointerdown', 'pointerup', 'click', 'input', 'scroll', 'focus'];

export interface StageOptions {
  readonly parent: HTMLElement;
  readonly renderer: RendererChoice;
  /** Called at the start of every frame. */
  onFrame(elapsedMs: number): void;
  onError(error: unknown): void;
  onContextLost(): void;
}

export interface HostedConfig extends Pick<PlaySceneConfig, 'game' | 'look'> {
  /** Whether frames are needed although the stage sees no tick run, as in a count-in. */
  keepAwake?(): boolean;
}

export interface PlayOptions<Driver extends RunDriver>
  extends HostedConfig,
    Pick<PlaySceneConfig, 'record' | 'onFrame'> {
  createDriver(): Driver;
  /** How much of the window's foot the page needs, in CSS pixels. */
  keepClear?(): number;
  /** Whether the debug overlay stays off, even when it is switched on. */
  readonly hidesOverlay?: boolean;
  /** Takes the place of the stage's own. */
  onError?(error: unknown): void;
}

/** The picture, as the rest of the page sees it. It starts and stops the scenes, and gives them their frames. */
export class Stage {
  /** False while the WebGL context is lost. */
  canDraw = true;
  private readonly loop = new FrameLoop({
    onFrame: (timeMs, elapsedMs) => this.frame(timeMs, elapsedMs),
    stayAwakeMs: () => this.stayAwakeMs(),
  });
  private readonly context: RenderContext;
  private readonly playScene: PlayScene;
  private readonly margins: MarginScene;
  private readonly title: TitleScene;
  private readonly debug: DebugScene;
  private playing: PlayOptions<RunDriver> | null = null;
  private hosted: HostedConfig | null = null;
  /** The board's layout, with what it was fitted to. */
  private fitted: { readonly layout: Layout; readonly foot: number } | null = null;
  private lastTick = 0;
  private undrawnMs = 0;
  private hasOverlay = false;
  private isCovered = false;

  static async open(options: StageOptions): Promise<Stage> {
    const font = loadFont();
    const [game] = await Promise.all([bootPhaser(options.parent, options.renderer), font.soon]);
    const stage = new Stage(game, options);
    font.late.then(() => stage.rebake());
    return stage;
  }

  private constructor(
    private readonly game: Game,
    private readonly options: StageOptions,
  ) {
    this.context = new RenderContext(game, options.parent, () => this.wake());
    this.playScene = new PlayScene('play', this.context);
    this.margins = new MarginScene('margins', this.playScene, this.context);
    this.title = new TitleScene(this.context);
    this.debug = new DebugScene(this.playScene, this.context);
    // Phaser updates them from the last to the first.
    const scenes = { debug: this.debug, margins: this.margins, play: this.playScene, title: this.title };
    for (const [key, scene] of Object.entries(scenes)) game.scene.add(key, scene);
    this.listen();
  }

  /** What `play` is showing. */
  get driver(): RunDriver | null {
    return this.playing && this.playScene.driver;
  }

  get placement(): BoardPlacement | null {
    return this.fitted && placementOf(this.fitted.layout, this.context.display.size.pixelRatio);
  }

  /** Starts the play scene on a new world, at once. */
  play<Driver extends RunDriver>(options: PlayOptions<Driver>): Driver {
    this.makeRoomFor(options);
    const config: PlaySceneConfig = { ...options, isCabinet: false, layout: () => this.layout(options) };
    this.game.scene.start('play', config);
    this.game.scene.start('margins');
    this.playing = options;
    this.layout(options);
    this.setOverlay(this.hasOverlay);
    return this.playScene.driver as Driver;
  }

  /** Lets another run have the stage for a while. Gives a function that puts this one back as it was. */
  setAside(): () => void {
    const { playing, playScene } = this;
    const { driver } = playScene;
    playScene.kept = driver;
    return () => playing && this.play({ ...playing, createDriver: () => driver });
  }

  /** Starts a scene that has loaded late, in place of all others. It is made the first time, and kept. */
  host<Hosted extends Scene>(key: string, create: (context: RenderContext) => Hosted, config: HostedConfig): Hosted {
    const scenes = this.game.scene;
    this.makeRoomFor(config);
    if (!scenes.getScene(key)) scenes.add(key, create(this.context));
    scenes.start(key, config);
    this.hosted = config;
    this.wake();
    return scenes.getScene(key) as Hosted;
  }

  showTitle(): void {
    this.clear();
    this.game.scene.start('title');
    this.wake();
  }

  /** Starts a demonstration on the title screen, instead of any that the slot had. */
  showCabinet(slot: number, cabinet: Cabinet): void {
    if (this.title.sys.isActive()) this.title.showCabinet(slot, cabinet);
    this.wake();
  }

  /** Stops every scene, which disposes of their worlds, and frees what was baked for them. */
  clear(): void {
    const { display, fonts, governor } = this.context;
    this.stopScenes();
    display.showCanvas(null);
    for (const layer of display.layers) layer.hide();
    fonts.clear();
    governor.reset();
  }

  setAppearance(theme: ThemeId, reducedMotion: boolean): void {
    const { context } = this;
    if (theme !== context.theme) this.rebake();
    if (reducedMotion !== context.reducedMotion) this.wake();
    context.theme = theme;
    context.reducedMotion = reducedMotion;
  }

  setOverlay(on: boolean): void {
    this.hasOverlay = on;
    stopScene(this.debug);
    if (on && this.playing && !this.playing.hidesOverlay) this.game.scene.start('debug');
    this.wake();
  }

  /** The overlay's last line. */
  setOverlayHint(hint: string): void {
    this.debug.hint = hint;
    this.wake();
  }

  /** While a panel covers the stage, its frames stop. */
  setCovered(isCovered: boolean): void {
    if (isCovered !== this.isCovered) this.wake();
    this.isCovered = isCovered;
  }

  /** Keys and pointers wake the stage by themselves. Call this for any other input, or for news that is drawn. */
  wake(): void {
    this.loop.wake();
  }

  celebrate(): void {
    const { frame, art } = this.playScene;
    if (frame) art.scenery?.celebrate(frame.view);
    this.wake();
  }

  facts(): StageFacts {
    const { game, context, playScene, debug } = this;
    return takeFacts(game, context, playScene, debug, this.loop.isAsleep);
  }

  private listen(): void {
    const { game, options } = this;
    for (const type of WAKING_EVENTS) addEventListener(type, () => this.wake(), { capture: true, passive: true });
    addEventListener('pointermove', () => this.stayAwakeMs() > STAY_AWAKE_MS.still && this.wake());
    this.context.display.watchSize(() => this.rebake());
    // A plain canvas comes back blank from a lost context, and so do the baked fonts.
    options.parent.addEventListener('contextrestored', () => this.rebake(), { capture: true });
    game.renderer.on('losewebgl', () => {
      this.canDraw = false;
      options.onContextLost();
    });
    game.renderer.on('restorewebgl', () => {
      this.canDraw = true;
      this.rebake();
    });
  }

  private frame(timeMs: number, elapsedMs: number): void {
    try {
      this.options.onFrame(elapsedMs);
      this.context.governor.noteFrame(elapsedMs);
      this.undrawnMs += elapsedMs;
      const running = this.playing ?? this.hosted;
      if (!running && this.undrawnMs < TITLE_FRAME_MS) return;
      stepPhaser(this.game, timeMs, running ? elapsedMs : this.undrawnMs, () => this.context.display.takeChange());
      this.undrawnMs = 0;
      this.context.fonts.bakeSome();
      const tick = this.driver?.run.world.tick ?? 0;
      if (tick !== this.lastTick || running?.keepAwake?.()) this.wake();
      this.lastTick = tick;
    } catch (error) {
      (this.playing?.onError ?? this.options.onError)(error);
    }
  }

  private stayAwakeMs(): number {
    if (this.isCovered || this.driver?.isPaused) return STAY_AWAKE_MS.still;
    if (this.playing || this.hosted) return STAY_AWAKE_MS.game;
    return this.title.sys.isActive() ? STAY_AWAKE_MS.title : STAY_AWAKE_MS.still;
  }

  /** Fits the board to the window, unless it still fits. */
  private layout({ look, keepClear }: PlayOptions<RunDriver>): Layout {
    const { display } = this.context;
    const foot = Math.floor((keepClear?.() ?? 0) * display.size.pixelRatio);
    if (this.fitted?.foot !== foot) {
      const layout = fitBoard(this.playScene.driver.run.world.config.board, display.size, foot, look.upright);
      this.fitted = { layout, foot };
      display.showCanvas(layout);
      publishPlacement(placementOf(layout, display.size.pixelRatio));
    }
    return this.fitted.layout;
  }

  /** Throws away all that was baked or fitted. The next frame makes it again. */
  private rebake(): void {
    this.context.fonts.clear();
    this.context.display.noteChange();
    this.fitted &&= { ...this.fitted, foot: Number.NaN };
    this.wake();
  }

  /** What was baked is kept for another run of the same game. */
  private makeRoomFor({ game }: HostedConfig): void {
    if (game === (this.playing ?? this.hosted)?.game) this.stopScenes();
    else this.clear();
  }

  private stopScenes(): void {
    for (const scene of this.game.scene.scenes) stopScene(scene);
    this.playing = null;
    this.hosted = null;
    this.fitted = null;
  }
}

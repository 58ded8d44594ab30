// The types of `phaser`, as entry.js builds it. Phaser's own would promise tweens, input, a loader and much
// else that is missing at run time, so tsconfig.json points here instead. The names are those of Phaser's docs.

export const AUTO: number;
export const CANVAS: number;

interface EventEmitter {
  on(event: string, listener: () => void): this;
  off(event: string, listener: () => void): this;
  once(event: string, listener: () => void): this;
  eventNames(): string[];
  listeners(event: string): unknown[];
}

interface GameConfig {
  readonly type: number;
  readonly parent: HTMLElement;
  readonly width: number;
  readonly height: number;
  readonly banner: false;
  readonly input: { readonly keyboard: false; readonly mouse: false; readonly touch: false };
  readonly render: Readonly<Record<'antialias' | 'antialiasGL' | 'clearBeforeRender', boolean>>;
  readonly scale: { readonly expandParent: boolean };
}

export class Game {
  constructor(config: GameConfig);
  readonly canvas: HTMLCanvasElement;
  readonly events: EventEmitter;
  readonly renderer: Renderer;
  readonly scale: EventEmitter & { resize(width: number, height: number): void };
  readonly scene: SceneManager;
  readonly textures: TextureManager;
  readonly cache: { readonly bitmapFont: { add(key: string, font: BitmapFont): void; remove(key: string): void } };
  /** Called when the game has booted. */
  protected start(): void;
  /** Updates every running scene, and renders none. */
  headlessStep(timeMs: number, elapsedMs: number): void;
}

interface Renderer extends EventEmitter {
  readonly type: number;
  /** Only the Canvas renderer has one. */
  readonly gameContext?: CanvasRenderingContext2D;
  preRender(): void;
  postRender(): void;
}

interface SceneManager {
  readonly scenes: readonly Scene[];
  isProcessing: boolean;
  add(key: string, scene: Scene): void;
  /** Calls the scene's `create` with `data`, after shutting it down if it is running. */
  start(key: string, data?: object): void;
  stop(key: string): void;
  render(renderer: Renderer): void;
}

interface TextureManager {
  addImage(key: string, source: HTMLImageElement | HTMLCanvasElement): void;
  remove(key: string): void;
  getTextureKeys(): string[];
}

export class Scene {
  constructor(config: string | { readonly key: string; readonly visible?: boolean });
  readonly game: Game;
  readonly events: EventEmitter;
  readonly cameras: { readonly main: Camera };
  readonly children: { readonly length: number };
  readonly add: { bitmapText(x: number, y: number, font: string, text: string): BitmapText };
  readonly sys: {
    readonly events: EventEmitter;
    readonly settings: { readonly key: string; readonly active: boolean };
    isActive(): boolean;
  };
  update(timeMs: number, elapsedMs: number): void;
}

interface Camera {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  setViewport(x: number, y: number, width: number, height: number): this;
  setBackgroundColor(colour: string): this;
}

export interface BitmapText {
  x: number;
  y: number;
  visible: boolean;
  readonly alpha: number;
  readonly depth: number;
  readonly font: string;
  setAlpha(alpha: number): this;
  setDepth(depth: number): this;
  setFont(font: string, size: number): this;
  setText(text: string): this;
  destroy(): void;
  /** The Canvas renderer calls this for each visible sprite. */
  renderCanvas(
    renderer: { readonly currentContext: CanvasRenderingContext2D },
    sprite: BitmapText,
    camera: Camera,
  ): void;
}

interface BitmapFont {
  readonly data: {
    lineHeight: number;
    readonly chars: Readonly<Record<number, { xOffset: number; yOffset: number; xAdvance: number }>>;
  };
}

interface RetroFontConfig {
  readonly image: string;
  readonly width: number;
  readonly height: number;
  readonly chars: string;
  readonly charsPerRow: number;
}

/** `Phaser.GameObjects.RetroFont.Parse`: reads a grid of glyphs as a bitmap font. */
export function parseRetroFont(scene: Scene, config: RetroFontConfig): BitmapFont;

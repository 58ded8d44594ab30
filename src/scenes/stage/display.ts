import type { Game } from 'phaser';
import type { Area, WindowSize } from '../draw/layout';
import { CanvasLayer, positionCanvas } from '../text/canvas-layer';

/**
 * The canvases in the window. Every pixel that is redrawn costs battery, so Phaser's canvas covers only
 * the boards. All else is on layers that are repainted only when they change.
 */
export class Display {
  size: WindowSize = { width: 1, height: 1, pixelRatio: 1 };
  /** The part of the window that Phaser's canvas covers. */
  canvasArea: Area = { x: 0, y: 0, width: 1, height: 1 };
  readonly margins = new CanvasLayer(-1, true);
  readonly scoreLine = new CanvasLayer(1);
  readonly overlay = new CanvasLayer(2);
  readonly layers = [this.margins, this.scoreLine, this.overlay];
  private readonly holder = document.createElement('div');
  private hasChanged = false;

  constructor(
    private readonly parent: HTMLElement,
    private readonly game: Game,
  ) {
    this.holder.style.cssText = 'position: absolute; transform-origin: 0 0';
    // This tells the browser that nothing under the canvas needs compositing.
    game.canvas.style.background = '#000';
    this.holder.append(game.canvas, ...this.layers.map(({ canvas }) => canvas));
    parent.append(this.holder);
    this.showCanvas(null);
  }

  /** Calls `onChange` whenever the window's size or pixel ratio has changed. */
  watchSize(onChange: () => void): void {
    const check = (): unknown => this.measure() && onChange();
    // Moving a window to another monitor can change the ratio and nothing else.
    const watchRatio = (): void => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
      check();
    };
    new ResizeObserver(check).observe(this.parent);
    watchRatio();
  }

  /** Measures the window, and says whether it has changed. */
  private measure(): boolean {
    const pixelRatio = devicePixelRatio;
    const room = this.parent.getBoundingClientRect();
    const [width, height] = [room.width, room.height].map((length) => Math.max(1, Math.round(length * pixelRatio)));
    if (width === this.size.width && height === this.size.height && pixelRatio === this.size.pixelRatio) return false;
    this.size = { width, height, pixelRatio };
    // Phaser's scale modes ignore the pixel ratio, and blur. Inside the holder, one pixel is one device pixel.
    this.holder.style.transform = `scale(${1 / pixelRatio})`;
    return true;
  }

  /** Moves Phaser's canvas to an area, or hides it. */
  showCanvas(area: Area | null): void {
    const { canvas, scale } = this.game;
    if (area && (area.width !== canvas.width || area.height !== canvas.height)) {
      scale.resize(area.width, area.height);
      this.noteChange();
    }
    positionCanvas(canvas, area);
    if (area) this.canvasArea = area;
  }

  /** Says that Phaser's canvas is out of date. A frame in which nobody says so isn't rendered. */
  noteChange(): void {
    this.hasChanged = true;
  }

  /** Whether a change has been noted since this was last asked. */
  takeChange(): boolean {
    const { hasChanged } = this;
    this.hasChanged = false;
    return hasChanged;
  }

  inDevicePixels(rect: DOMRect): Area {
    const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map((length) =>
      Math.round(length * this.size.pixelRatio),
    );
    return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
  }
}

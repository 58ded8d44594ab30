import type { Colour } from '../../theme/colour';
import type { Area } from '../draw/layout';
import { type Atlas, type Context2D, drawText } from './atlas';
import type { Surface } from './painter';

interface Item {
  readonly atlas: Atlas;
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly alpha: number;
}

/** Moves a canvas to an area of its holder, or hides it. */
export function positionCanvas({ style }: HTMLCanvasElement, area: Area | null): void {
  style.position = 'absolute';
  style.display = area ? 'block' : 'none';
  if (!area) return;
  style.left = `${area.x}px`;
  style.top = `${area.y}px`;
  style.width = `${area.width}px`;
  style.height = `${area.height}px`;
}

/** A plain canvas for what seldom changes. A frame that is the same as the last isn't painted. */
export class CanvasLayer implements Surface {
  readonly canvas = document.createElement('canvas');
  private readonly context: Context2D;
  private area: Area | null = null;
  private background: Colour | null = null;
  /** What the canvas shows, or null if that is out of date. */
  private painted: readonly Item[] | null = null;
  private items: Item[] = [];

  /** Phaser's canvas is at `zIndex` 0. */
  constructor(zIndex: number, isOpaque = false) {
    this.canvas.style.zIndex = String(zIndex);
    positionCanvas(this.canvas, null);
    // Without a GPU, Chromium copies every ordinary canvas on every frame, changed or not. It leaves an offscreen one alone.
    const drawnOn = this.canvas.transferControlToOffscreen?.() ?? this.canvas;
    this.context = drawnOn.getContext('2d', { alpha: !isOpaque }) as Context2D;
  }

  get count(): number {
    return this.items.length;
  }

  /** An opaque layer must be given a background. */
  show(area: Area, background: Colour | null = null): void {
    if (background !== this.background) this.painted = null;
    this.background = background;
    const { x, y, width, height } = this.area ?? {};
    if (area.x === x && area.y === y && area.width === width && area.height === height) return;
    this.resize(area);
  }

  hide(): void {
    if (this.area) this.resize(null);
  }

  beginFrame(): void {
    this.items = [];
  }

  draw(atlas: Atlas, text: string, x: number, y: number, alpha: number): void {
    this.items.push({ atlas, text, x, y, alpha });
  }

  endFrame(): void {
    const { items, painted } = this;
    this.painted = items;
    if (painted?.length !== items.length || items.some((item, index) => !isSame(item, painted[index]))) this.repaint();
  }

  private resize(area: Area | null): void {
    this.area = area;
    this.painted = null;
    this.items = [];
    Object.assign(this.context.canvas, { width: area?.width ?? 1, height: area?.height ?? 1 });
    positionCanvas(this.canvas, area);
  }

  private repaint(): void {
    const { context, background } = this;
    const { width, height } = context.canvas;
    context.globalAlpha = 1;
    if (background) {
      context.fillStyle = background;
      context.fillRect(0, 0, width, height);
    } else {
      context.clearRect(0, 0, width, height);
    }
    for (const { atlas, text, x, y, alpha } of this.items) {
      context.globalAlpha = alpha;
      drawText(context, atlas, text, x, y);
    }
  }
}

function isSame(a: Item, b: Item): boolean {
  return a.x === b.x && a.y === b.y && a.text === b.text && a.atlas === b.atlas && a.alpha === b.alpha;
}

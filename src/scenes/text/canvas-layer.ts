import type { Colour } from '../../theme/colour';
import type { Veil } from '../../theme/palettes';
import { type Area, unionOf } from '../draw/layout';
import { type Atlas, type Context2D, drawText, measureText } from './atlas';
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

/** A plain canvas for what seldom changes. It compares each frame with the last, and repaints only what differs. */
export class CanvasLayer implements Surface {
  readonly canvas = document.createElement('canvas');
  private readonly context: Context2D;
  private area: Area | null = null;
  private background: Colour | null = null;
  private veil: Veil | null = null;
  /** What the canvas shows, or null if all of it needs painting. */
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

  /** An opaque layer must be given a background. A veil is laid over all that is drawn. */
  show(area: Area, background: Colour | null = null, veil: Veil | null = null): void {
    if (background !== this.background || veil?.colour !== this.veil?.colour) this.painted = null;
    this.background = background;
    this.veil = veil;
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
    const { canvas } = this.context;
    this.painted = items;
    if (!painted) {
      this.repaint({ x: 0, y: 0, width: canvas.width, height: canvas.height });
      return;
    }
    const changed = [...painted.filter(isMissingFrom(items)), ...items.filter(isMissingFrom(painted))].map(areaOf);
    // Each half of the canvas by itself, or changes in both margins would repaint all that lies between them.
    for (const isLeft of [true, false]) {
      const inHalf = changed.filter(({ x }) => x < canvas.width / 2 === isLeft);
      if (inHalf.length > 0) this.repaint(unionOf(inHalf));
    }
  }

  private resize(area: Area | null): void {
    this.area = area;
    this.painted = null;
    this.items = [];
    Object.assign(this.context.canvas, { width: area?.width ?? 1, height: area?.height ?? 1 });
    positionCanvas(this.canvas, area);
  }

  private repaint(area: Area): void {
    const { x, y, width, height } = area;
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    if (this.background) {
      context.fillStyle = this.background;
      context.fillRect(x, y, width, height);
    } else {
      context.clearRect(x, y, width, height);
    }
    for (const item of this.items) {
      if (!overlaps(areaOf(item), area)) continue;
      context.globalAlpha = item.alpha;
      drawText(context, item.atlas, item.text, item.x, item.y);
    }
    if (this.veil) {
      context.globalAlpha = this.veil.strength;
      context.fillStyle = this.veil.colour;
      context.fillRect(x, y, width, height);
    }
    context.restore();
  }
}

function isMissingFrom(others: readonly Item[]): (item: Item, index: number) => boolean {
  return (item, index) => !isSame(item, others[index]) && !others.some((other) => isSame(item, other));
}

function isSame(a: Item, b: Item | undefined): boolean {
  return a.x === b?.x && a.y === b.y && a.text === b.text && a.atlas === b.atlas && a.alpha === b.alpha;
}

function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function areaOf({ atlas, text, x, y }: Item): Area {
  return { x: x - atlas.margin, y: y - atlas.margin, ...measureText(atlas, text) };
}

import type { Area } from '../draw/layout';

/** The smallest rectangle round all that has changed on a canvas since it was last rendered. */
export class ChangedArea {
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  add(x: number, y: number, width: number, height: number): void {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x + width);
    this.bottom = Math.max(this.bottom, y + height);
  }

  addAll(): void {
    this.add(0, 0, Infinity, Infinity);
  }

  /** Gives the part of it that lies on the canvas, or null if none does, and starts afresh. */
  take(canvas: Pick<Area, 'width' | 'height'>): Area | null {
    const [x, y] = [Math.max(0, this.left), Math.max(0, this.top)];
    const [width, height] = [Math.min(canvas.width, this.right) - x, Math.min(canvas.height, this.bottom) - y];
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    return width > 0 && height > 0 ? { x, y, width, height } : null;
  }
}

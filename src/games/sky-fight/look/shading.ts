import { Random } from '../../../core/random';
import { clamp, type Size } from '../../../core/units';
import { grid } from '../../../scenes/draw/text-art';

/** How thick a shape is at a point, from 0 to 1. `x` and `y` run from -1 to 1, left to right and top to bottom. */
type Thickness = (x: number, y: number) => number;

/** A soft shape, in glyphs that run from its thin edge to its thick middle. `grain` roughens it. */
export function shaded(name: string, size: Size, glyphs: string, thicknessAt: Thickness, grain = 0.06): string {
  const random = new Random(0, name);
  return grid(size.columns, size.rows, (column, row) => {
    const thickness = thicknessAt((2 * column + 1) / size.columns - 1, (2 * row + 1) / size.rows - 1);
    const step = Math.floor((thickness + (random.between(-100, 100) / 100) * grain) * glyphs.length);
    return thickness > 0 ? glyphs[clamp(step, 0, glyphs.length - 1)] : ' ';
  });
}

/** 1 at the middle of an oval, 0 on its edge, and less beyond. */
export function oval(x: number, y: number, halfWidth: number, halfHeight: number): number {
  return 1 - Math.hypot(x / halfWidth, y / halfHeight);
}

/** A row of puffs. None of its glyphs is a plane's letter. */
export function cloud(columns: number, rows = Math.round(columns / 5)): string {
  const random = new Random(columns, 'cloud');
  const puffs = [-0.65, -0.35, 0, 0.35, 0.65].map((across) => ({
    across,
    down: random.between(-10, 25) / 100,
    size: (random.between(80, 110) / 100) * (1 - Math.abs(across) * 0.7),
  }));
  const thicknessAt: Thickness = (x, y) =>
    1.3 * Math.max(...puffs.map(({ across, down, size }) => oval(x - across, y - down, size * 0.6, size)));
  return shaded(`cloud ${columns}`, { columns, rows }, '..::--~~==%', thicknessAt);
}

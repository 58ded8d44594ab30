import { Random } from '../../../core/random';
import { clamp } from '../../../core/units';
import { wrap } from '../../../scenes/effects/motion';
import type { Bounds } from '../../../scenes/layout';
import type { Ink } from '../../../scenes/text/ink';
import type { Picture } from '../../../scenes/text/picture';
import type { View } from '../../../scenes/view';

/** From a cloud's thin edge to its thick middle. None of them is a plane's letter. */
const DENSITY = ' .::--~~~===%%';
const SHAPES_PER_LAYER = 3;

interface Layer {
  readonly isMisty: boolean;
  readonly columns: number;
  readonly rowsPerSecond: number;
  /** One cloud to a lane of this many columns. */
  readonly laneColumns: number;
  readonly leastDetail: number;
}

/** Nearer clouds are larger and faster, which is what tells the eye about speed. */
const LAYERS: readonly Layer[] = [
  { isMisty: false, columns: 24, rowsPerSecond: 2.5, laneColumns: 20, leastDetail: 0 },
  { isMisty: true, columns: 46, rowsPerSecond: 5, laneColumns: 44, leastDetail: 1 },
  { isMisty: true, columns: 62, rowsPerSecond: 9, laneColumns: 76, leastDetail: 2 },
];

/** The clouds of an area, as they are after drifting for so many seconds. */
export function drawClouds(view: View, { left, right, top, bottom }: Bounds, seconds: number, alpha = 1): void {
  for (const [depth, layer] of LAYERS.entries()) {
    if (view.detail < layer.leastDetail) continue;
    const lap = 44 + layer.columns / 2;
    for (let lane = Math.floor((left - layer.columns) / layer.laneColumns); lane * layer.laneColumns < right; lane++) {
      const cloud = cloudPicture(
        layer.isMisty ? view.inks.named.mist : view.inks.far,
        depth,
        wrap(lane, SHAPES_PER_LAYER),
        layer.columns,
      );
      const x = lane * layer.laneColumns;
      const fallen = lap * lane * 0.382 + depth * 17 + seconds * layer.rowsPerSecond;
      for (let y = top - cloud.rows + wrap(fallen - top, lap); y < bottom; y += lap) {
        view.painter.picture(cloud, x, y, alpha);
      }
    }
  }
}

function cloudPicture(ink: Ink, depth: number, shape: number, columns: number): Picture {
  const rows = Math.round(columns / 4.5);
  return {
    name: `cloud ${depth} ${shape}`,
    columns,
    rows,
    compose(write) {
      const random = new Random(depth, 'cloud', shape);
      // Puffs in a row, as shares of the picture's width and height.
      const puffs = [0.2, 0.35, 0.5, 0.65, 0.8].map((x) => ({
        x,
        y: random.between(40, 62) / 100,
        size: (random.between(70, 115) / 100) * (0.42 - Math.abs(x - 0.5) * 0.6),
      }));
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const thickness = Math.max(
            ...puffs.map(
              ({ x, y, size }) => 1 - Math.hypot((column / columns - x) * 1.7, (row + 0.5) / rows - y) / size,
            ),
          );
          const step = Math.round(thickness * 17 + random.between(-1, 1));
          if (thickness > 0) write(DENSITY[clamp(step, 0, DENSITY.length - 1)], column, row, ink);
        }
      }
    },
  };
}

/** A colour is told apart by the top six bits of each channel. */
const SHADES = 1 << 18;
/** A shade joins the palette if its pixels, in the nearest colour so far, would add up to this much squared error. */
const WORTH_A_COLOUR = 40_000;
const MOST_COLOURS = 256;

/** The shade of a pixel of an `ImageData` that is read as 32-bit words. */
export function shadeOf(pixel: number): number {
  return ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
}

/**
 * A palette that grows with the frames. Large flat areas get their exact colours, and keep them, so nothing leaves a
 * trail; the rims of glyphs make do with the nearest. gifenc's quantiser averages colours, and needs all frames first.
 */
export class GrowingPalette {
  /** Red, green and blue. The first stands for "unchanged", and is never the nearest. */
  readonly colours: number[][] = [[0, 0, 0]];
  /** Each shade's place in `colours`, for those that were last passed to `learn`. */
  readonly indexOf = new Uint8Array(SHADES);
  private readonly counts = new Uint32Array(SHADES);

  get isFull(): boolean {
    return this.colours.length === MOST_COLOURS;
  }

  /** Finds a colour for each of a frame's pixels that differs from the frame before. */
  learn(pixels: Uint32Array, before: Uint32Array): void {
    const { counts } = this;
    const shades: number[] = [];
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] !== before[at] && counts[shadeOf(pixels[at])]++ === 0) shades.push(shadeOf(pixels[at]));
    }
    for (const shade of shades.sort((a, b) => counts[b] - counts[a])) {
      this.indexOf[shade] = this.choose(shade, counts[shade]);
      counts[shade] = 0;
    }
  }

  private choose(shade: number, count: number): number {
    const [red, green, blue] = [0, 6, 12].map((shift) => Math.round((((shade >> shift) & 0x3f) * 255) / 0x3f));
    let [nearest, least] = [0, Number.POSITIVE_INFINITY];
    for (let index = 1; index < this.colours.length; index++) {
      const colour = this.colours[index];
      const error = (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2;
      if (error < least) [nearest, least] = [index, error];
    }
    return this.isFull || least * count < WORTH_A_COLOUR ? nearest : this.colours.push([red, green, blue]) - 1;
  }
}

import { GIFEncoder } from 'gifenc';
import { GrowingPalette, shadeOf } from './growing-palette';

const UNCHANGED = 0;
/** A frame stays under the next, and shows through where that is transparent. */
const OVER_THE_LAST = { transparent: true, transparentIndex: UNCHANGED, dispose: 1 };

/** Writes a looping GIF a frame at a time. Each holds only the pixels that have changed. */
export class GifWriter {
  private readonly gif = GIFEncoder();
  private palette = new GrowingPalette();
  private before: Uint32Array;
  /** The colour that each pixel was last given. */
  private readonly shown: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly delay: number,
  ) {
    this.before = new Uint32Array(width * height);
    this.shown = new Uint8Array(width * height);
  }

  /** Takes opaque pixels, as an `ImageData` has them. */
  add(rgba: Uint8ClampedArray): void {
    const { before, shown, delay } = this;
    const pixels = new Uint32Array(rgba.buffer);
    if (this.palette.isFull) this.startAfresh();
    this.palette.learn(pixels, before);
    const { colours, indexOf } = this.palette;
    const indexes = new Uint8Array(pixels.length);
    let last = UNCHANGED;
    for (let at = 0; at < pixels.length; at++) {
      const index = pixels[at] === before[at] ? shown[at] : indexOf[shadeOf(pixels[at])];
      // An unchanged pixel is written again where that carries on a run of one colour, which compresses better.
      last = indexes[at] = index === shown[at] && index !== last ? UNCHANGED : index;
      shown[at] = index;
    }
    this.gif.writeFrame(indexes, this.width, this.height, { ...OVER_THE_LAST, palette: colours, delay });
    this.before = pixels;
  }

  /** Shows the last frame again. A chat that turns a GIF into a video may cut a long last delay short. */
  repeat(): void {
    this.gif.writeFrame(Uint8Array.of(UNCHANGED), 1, 1, { ...OVER_THE_LAST, delay: this.delay });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.gif.finish();
    return this.gif.bytesView();
  }

  /** The next frame is written whole, in a new palette. */
  private startAfresh(): void {
    this.palette = new GrowingPalette();
    this.before.fill(0);
    this.shown.fill(UNCHANGED);
  }
}

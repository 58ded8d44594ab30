// Reads a GIF as a viewer would, from the format's specification, and shares no code with the arcade's writer.

interface GifFrame {
  readonly delayMs: number;
  /** The whole picture as it stands after this frame, three bytes a pixel. The next frame writes over it. */
  readonly rgb: Uint8Array;
}

export function gifSize(bytes: Uint8Array): { width: number; height: number } {
  return { width: bytes[6] | (bytes[7] << 8), height: bytes[8] | (bytes[9] << 8) };
}

export function* gifFrames(bytes: Uint8Array): Generator<GifFrame> {
  const { width, height } = gifSize(bytes);
  const rgb = new Uint8Array(width * height * 3);
  let at = 13;
  const take = (count: number) => {
    at += count;
    return bytes.subarray(at - count, at);
  };
  const takePalette = (flags: number) => (flags & 0x80 ? take(3 << ((flags & 7) + 1)) : null);
  const takeBlocks = () => {
    const blocks = [];
    for (let [length] = take(1); length > 0; [length] = take(1)) blocks.push(take(length));
    return Buffer.concat(blocks);
  };
  const shared = takePalette(bytes[10]);
  let control = Buffer.alloc(4);
  for (let [kind] = take(1); kind !== 0x3b; [kind] = take(1)) {
    if (kind === 0x21) {
      const [[label], content] = [take(1), takeBlocks()];
      if (label === 0xf9) control = content;
      continue;
    }
    if (kind !== 0x2c) throw new Error(`The GIF is broken at byte ${at}.`);
    const descriptor = Buffer.from(take(9));
    const [left, top, columns, rows] = [0, 2, 4, 6].map((offset) => descriptor.readUInt16LE(offset));
    const palette = takePalette(descriptor[8]) ?? shared;
    const indexes = unpack(take(1)[0], takeBlocks(), columns * rows);
    const transparent = control[0] & 1 ? control[3] : -1;
    for (let pixel = 0; pixel < indexes.length; pixel++) {
      if (indexes[pixel] === transparent) continue;
      const to = 3 * ((top + Math.floor(pixel / columns)) * width + left + (pixel % columns));
      for (let channel = 0; channel < 3; channel++) rgb[to + channel] = palette[3 * indexes[pixel] + channel];
    }
    yield { delayMs: 10 * control.readUInt16LE(1), rgb };
  }
}

/**
 * `flashShare` is the largest share of the picture that gets brighter, or darker, by a tenth of full luminance from one
 * frame to the next, the last to the first included. The accessibility guidelines count that much as half a flash.
 */
export function measureGif(bytes: Uint8Array): { seconds: number; movingFrames: number; flashShare: number } {
  let [ms, movingFrames, flashShare] = [0, 0, 0];
  let first: Uint8Array;
  let before: Uint8Array;
  for (const { delayMs, rgb } of gifFrames(bytes)) {
    ms += delayMs;
    if (before && Buffer.compare(before, rgb) !== 0) {
      movingFrames++;
      flashShare = Math.max(flashShare, shareChanged(before, rgb));
    }
    before = rgb.slice();
    first ??= before;
  }
  return { seconds: ms / 1000, movingFrames, flashShare: Math.max(flashShare, shareChanged(before, first)) };
}

const LINEAR = Float32Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

function shareChanged(from: Uint8Array, to: Uint8Array): number {
  const luminance = (rgb: Uint8Array, at: number) =>
    0.2126 * LINEAR[rgb[at]] + 0.7152 * LINEAR[rgb[at + 1]] + 0.0722 * LINEAR[rgb[at + 2]];
  let [brighter, darker] = [0, 0];
  for (let at = 0; at < to.length; at += 3) {
    const change = luminance(to, at) - luminance(from, at);
    if (change >= 0.1) brighter++;
    else if (change <= -0.1) darker++;
  }
  return Math.max(brighter, darker) / (to.length / 3);
}

/** LZW. Each code stands for a stretch of what has been unpacked already. */
function unpack(leastBits: number, packed: Buffer, length: number): Uint8Array {
  const indexes = new Uint8Array(length);
  const padded = Buffer.concat([packed, Buffer.alloc(3)]);
  const clear = 1 << leastBits;
  let starts: number[] = [];
  for (let [bit, at] = [0, 0]; at < length; ) {
    const bits = Math.min(12, 32 - Math.clz32(clear + 1 + starts.length));
    const code = (padded.readUIntLE(bit >> 3, 3) >> (bit & 7)) & ((1 << bits) - 1);
    bit += bits;
    if (code === clear) {
      starts = [];
      continue;
    }
    starts.push(at);
    if (code < clear) indexes[at++] = code;
    else for (let from = starts[code - clear - 2]; from <= starts[code - clear - 1]; ) indexes[at++] = indexes[from++];
  }
  return indexes;
}

import { expect, it } from 'vitest';
import { gifFrames } from '../../harness/gif';
import { GifWriter } from '../../src/app/clip/gif-writer';

const [WIDTH, HEIGHT] = [120, 100];

/** Three bands, which move along and change their colours with every frame. */
function frameOf(frame: number): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const band = Math.floor(((pixel + frame) % WIDTH) / 40);
    const shade = band === 0 ? 9 : frame + 200 * band;
    rgba.set([(shade * 37) % 256, (shade * 11) % 251, (shade * 73) % 241, 255], 4 * pixel);
  }
  return rgba;
}

it('flat colours come back as they went in, with no trails, even once there have been too many for a palette', () => {
  const frames = Array.from({ length: 160 }, (_, frame) => frameOf(frame));
  const writer = new GifWriter(WIDTH, HEIGHT, 50);
  for (const frame of frames) writer.add(frame.slice());
  writer.repeat();
  const errors = [];
  for (const { rgb } of gifFrames(writer.finish())) {
    const wanted = frames[Math.min(errors.length, frames.length - 1)];
    errors.push(rgb.reduce((most, value, at) => Math.max(most, Math.abs(value - wanted[at + Math.floor(at / 3)])), 0));
  }
  expect(errors).toHaveLength(frames.length + 1);
  // Only the frame that fills a palette has to make do.
  expect(errors.filter((error) => error > 6).length).toBeLessThanOrEqual(1);
});

import { ZZFX } from 'zzfx';
import type { Instrument } from './instruments';

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 } as const;
const HERTZ_A_SECOND_PER_SLIDE = 500;

/** An instrument's note at `ZZFX.sampleRate`, scaled so that its peak is 1. */
export function synthesise(instrument: Instrument): Float32Array<ArrayBuffer> {
  const { wave, hertz, attack = 0, decay, ring, release, slide = 0, lowPass = 0 } = instrument;
  // ZzFX takes its parameters by position, and these are in its order.
  const parameters = {
    volume: 1,
    randomness: 0,
    frequency: hertz,
    attack,
    sustain: 0,
    release,
    shape: SHAPES[wave],
    shapeCurve: 1,
    slide: slide / HERTZ_A_SECOND_PER_SLIDE,
    deltaSlide: 0,
    pitchJump: 0,
    pitchJumpTime: 0,
    repeatTime: 0,
    noise: 0,
    modulation: 0,
    bitCrush: 0,
    delay: 0,
    sustainVolume: ring,
    decay,
    tremolo: 0,
    // A negative filter is a low pass, at twice the figure.
    filter: -lowPass / 2,
  };
  const samples = new Float32Array(ZZFX.buildSamples(...Object.values(parameters)));
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  for (let index = 0; index < samples.length; index++) samples[index] /= peak;
  return samples;
}

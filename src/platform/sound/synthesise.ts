import type { Instrument } from './instruments';

export const SAMPLE_RATE = 32_000;

const PIECE_SAMPLES = 2048;
/** Any quicker and a note starts with a click. */
const SHORTEST_ATTACK_SECONDS = 0.001;

/** From -1 to 1, after so many cycles. */
const WAVES: Readonly<Record<Instrument['wave'], (cycles: number) => number>> = {
  sine: (cycles) => Math.sin(2 * Math.PI * cycles),
  triangle: (cycles) => 4 * Math.abs((cycles % 1) - 0.5) - 1,
  saw: (cycles) => 2 * (cycles % 1) - 1,
  square: (cycles) => (cycles % 1 < 0.5 ? 1 : -1),
  // A sine far above the sample rate sounds like noise, and unlike Math.random is the same every time.
  noise: (cycles) => Math.sin(1e4 * cycles * cycles),
};

/** An instrument's note, scaled to peak at 1. It yields after each piece, so that frames can go on. */
export function* synthesise(instrument: Instrument): Generator<void, Float32Array<ArrayBuffer>> {
  const {
    hertz,
    attack = SHORTEST_ATTACK_SECONDS,
    decay,
    ring,
    release,
    slide = 0,
    lowPass = SAMPLE_RATE,
  } = instrument;
  const wave = WAVES[instrument.wave];
  const smoothing = 1 - Math.exp((-2 * Math.PI * lowPass) / SAMPLE_RATE);
  const samples = new Float32Array(Math.floor((attack + decay + release) * SAMPLE_RATE));
  let smoothed = 0;
  let peak = 0;
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    smoothed += smoothing * (wave(time * (hertz + (slide * time) / 2)) - smoothed);
    const rising = Math.min(1, time / attack);
    const settling = Math.max(ring, 1 - ((1 - ring) * Math.max(0, time - attack)) / decay);
    const fading = Math.min(1, (attack + decay + release - time) / release);
    samples[index] = smoothed * rising * settling * fading;
    peak = Math.max(peak, Math.abs(samples[index]));
    if ((index + 1) % PIECE_SAMPLES === 0) yield;
  }
  for (let index = 0; index < samples.length; index++) samples[index] /= peak;
  return samples;
}

import { INSTRUMENTS, type InstrumentName } from './instruments';
import { SAMPLE_RATE, synthesise } from './synthesise';
import type { Note } from './tune';

const PIECE_GAP_MS = 2;

/** Plays notes from one sample an instrument, so that pitching and mixing happen off the main thread. */
export class Sampler {
  isReady = false;
  private readonly samples = new Map<InstrumentName, AudioBuffer>();

  /** Builds the samples a small piece at a time, between frames. */
  constructor(
    readonly context: AudioContext,
    onReady: () => void,
  ) {
    const building = this.build();
    const timer = setInterval(() => {
      if (!building.next().done) return;
      clearInterval(timer);
      this.isReady = true;
      onReady();
    }, PIECE_GAP_MS);
  }

  /** `tuneStart` is in seconds on the context's clock. */
  play({ instrument, volume, start, rate }: Note, tuneStart: number, output: AudioNode): void {
    const source = this.context.createBufferSource();
    const gain = this.context.createGain();
    source.buffer = this.samples.get(instrument) ?? null;
    source.playbackRate.value = rate;
    gain.gain.value = volume;
    source.connect(gain).connect(output);
    source.onended = () => gain.disconnect();
    source.start(tuneStart + start);
  }

  private *build(): Generator<void, void> {
    for (const name of Object.keys(INSTRUMENTS) as InstrumentName[]) {
      const wave = yield* synthesise(INSTRUMENTS[name]);
      const sample = this.context.createBuffer(1, wave.length, SAMPLE_RATE);
      sample.copyToChannel(wave, 0);
      this.samples.set(name, sample);
      yield;
    }
  }
}

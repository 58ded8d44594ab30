import { getOrMake } from '../../core/maps';
import { INSTRUMENTS, type InstrumentName } from './instruments';
import { SAMPLE_RATE, synthesise } from './synthesise';
import type { Note } from './tune';

/** Plays notes from one sample an instrument, so that pitching and mixing happen off the main thread. */
export class Sampler {
  /** Each is made when it is first played. */
  private readonly samples = new Map<InstrumentName, AudioBuffer>();

  constructor(readonly context: AudioContext) {}

  /** `tuneStart` is in seconds on the context's clock. */
  play({ instrument, volume, start, rate }: Note, tuneStart: number, output: AudioNode): void {
    const source = this.context.createBufferSource();
    const gain = this.context.createGain();
    source.buffer = getOrMake(this.samples, instrument, () => this.sampleOf(instrument));
    source.playbackRate.value = rate;
    gain.gain.value = volume;
    source.connect(gain).connect(output);
    source.onended = () => gain.disconnect();
    source.start(tuneStart + start);
  }

  private sampleOf(instrument: InstrumentName): AudioBuffer {
    const wave = synthesise(INSTRUMENTS[instrument]);
    const sample = this.context.createBuffer(1, wave.length, SAMPLE_RATE);
    sample.copyToChannel(wave, 0);
    return sample;
  }
}

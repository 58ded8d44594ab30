import { ZZFX } from 'zzfx';
import { INSTRUMENTS, type InstrumentName } from './instruments';
import { synthesise } from './synthesise';
import type { Note } from './tune';

const WARM_UP_GAP_MS = 20;

/** Plays notes from one cached sample an instrument, so that pitching and mixing happen off the main thread. */
export class Sampler {
  private readonly samples = new Map<InstrumentName, AudioBuffer>();

  constructor(readonly context: AudioContext) {
    this.warmUp(Object.keys(INSTRUMENTS) as InstrumentName[]);
  }

  /** `tuneStart` is in seconds on the context's clock. */
  play({ instrument, volume, start, rate }: Note, tuneStart: number, output: AudioNode): void {
    const source = this.context.createBufferSource();
    const gain = this.context.createGain();
    source.buffer = this.sampleOf(instrument);
    source.playbackRate.value = rate;
    gain.gain.value = volume;
    source.connect(gain).connect(output);
    source.onended = () => gain.disconnect();
    source.start(tuneStart + start);
  }

  /** One instrument at a time, so that no frame pays for more than one. */
  private warmUp([next, ...rest]: InstrumentName[]): void {
    if (!next) return;
    setTimeout(() => {
      this.sampleOf(next);
      this.warmUp(rest);
    }, WARM_UP_GAP_MS);
  }

  private sampleOf(instrument: InstrumentName): AudioBuffer {
    const cached = this.samples.get(instrument);
    if (cached) return cached;
    const wave = synthesise(INSTRUMENTS[instrument]);
    const sample = this.context.createBuffer(1, wave.length, ZZFX.sampleRate);
    sample.copyToChannel(wave, 0);
    this.samples.set(instrument, sample);
    return sample;
  }
}

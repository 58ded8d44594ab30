import { SAMPLE_RATE as RATE } from '../../src/platform/sound/synthesise';

/** Enough of Web Audio to note what is played and to mix it down. Tests move its clock by hand. */
export class FakeAudioContext extends EventTarget {
  state = 'running';
  currentTime = 0;
  destination = {};
  played = [];

  async resume() {
    this.state = 'running';
    this.dispatchEvent(new Event('statechange'));
  }

  async suspend() {
    this.state = 'suspended';
  }

  createGain = () => node({ gain: parameter() });
  createDynamicsCompressor = () => node({ threshold: parameter(), knee: parameter() });
  createBuffer = (_, length) => {
    const samples = new Float32Array(length);
    return { samples, copyToChannel: (wave) => samples.set(wave) };
  };
  createBufferSource = () => {
    const source = node({ playbackRate: parameter() });
    source.start = (at) => this.played.push({ at, rate: source.playbackRate.value, source });
    return source;
  };

  /** All that was played, through the gains as they now stand, without the limiter. */
  mix() {
    const ends = this.played.map(({ at, rate, source }) => at * RATE + source.buffer.samples.length / rate);
    const mixed = new Float32Array(Math.ceil(Math.max(0, ...ends)));
    for (const { at, rate, source } of this.played) {
      const [{ samples }, gain, first] = [source.buffer, this.gainFrom(source), Math.floor(at * RATE)];
      for (let index = 0; index * rate < samples.length; index++)
        mixed[first + index] += gain * samples[Math.floor(index * rate)];
    }
    return mixed;
  }

  peak() {
    return this.mix().reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  }

  gainFrom(from) {
    if (from === this.destination) return 1;
    return from.output ? (from.gain?.value ?? 1) * this.gainFrom(from.output) : 0;
  }
}

function parameter() {
  return { value: 1, setTargetAtTime() {} };
}

function node(fields) {
  return {
    ...fields,
    connect(output) {
      this.output = output;
      return output;
    },
    disconnect() {
      this.output = null;
    },
  };
}

import type { Sampler } from './sampler';
import { durationOf, type Note, notesOf, type Tune } from './tune';

const TOP_UP_MS = 100;
/** Notes are handed to the audio clock this far ahead, so a slow frame doesn't disturb the beat. */
const LOOK_AHEAD_SECONDS = 0.5;
/** Lets the starting cue sound first. */
const LEAD_IN_SECONDS = 0.15;
const FADE_SECONDS = 0.03;

/** Plays a tune round and round, from when it is made until it is stopped. */
export class LoopPlayer {
  private readonly notes: Note[];
  private readonly lapSeconds: number;
  private readonly fader: GainNode;
  private readonly timer: ReturnType<typeof setInterval>;
  private lapStart: number;
  private next = 0;

  constructor(
    tune: Tune,
    private readonly sampler: Sampler,
    output: AudioNode,
    private readonly intensity: () => number,
  ) {
    this.notes = notesOf(tune);
    this.lapSeconds = durationOf(tune);
    this.lapStart = sampler.context.currentTime + LEAD_IN_SECONDS;
    this.fader = sampler.context.createGain();
    this.fader.connect(output);
    this.timer = setInterval(() => this.topUp(), TOP_UP_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.fader.gain.setTargetAtTime(0, this.sampler.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.fader.disconnect(), LOOK_AHEAD_SECONDS * 1000);
  }

  private topUp(): void {
    if (!this.sampler.isReady) return;
    const now = this.sampler.context.currentTime;
    while (this.lapStart + this.notes[this.next].start < now + LOOK_AHEAD_SECONDS) {
      const note = this.notes[this.next];
      // Notes missed while the page was stalled are dropped, or they would all sound at once.
      const isInTime = this.lapStart + note.start >= now;
      if (isInTime && note.joinsAt <= this.intensity()) this.sampler.play(note, this.lapStart, this.fader);
      this.next = (this.next + 1) % this.notes.length;
      if (this.next === 0) this.lapStart += this.lapSeconds;
    }
  }
}

import { clamp } from '../../core/units';
import { SHARED_CUES, type SharedCue } from './cues';
import type { Effect, GameSounds } from './game-sounds';
import { LoopPlayer } from './loop-player';
import { Sampler } from './sampler';
import { durationOf, notesOf, type Tune } from './tune';

/** In percent. */
export interface Volumes {
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
}

/** A major pentatonic scale, in semitones: any two of its notes sound well together. */
const CLIMB = [0, 2, 4, 7, 9, 12, 14, 16, 19];
/** A fast replay can raise one cue many times in a frame, and the copies would add up to a bang. */
const SHORTEST_REPEAT_SECONDS = 0.04;
/** An ending that would have to wait longer than this belongs to a screen that has gone. */
const LONGEST_WAIT_SECONDS = 1.5;
/** A running context mixes silence at a cost to the battery, so it is suspended this long after the last note began. */
const SUSPEND_AFTER_SECONDS = 1;
/** About a frame. The browser's shortest buffer wakes the audio threads twice as often. */
const BUFFER_SECONDS = 0.02;

/** Effects and music. Make it after a gesture: browsers warn of an AudioContext that is made sooner. */
export class Sound {
  /** The cues of the game on screen. */
  gameCues: GameSounds['cues'] = {};
  /** Decides which voices of the music are heard. */
  intensity = 1;
  private readonly sampler: Sampler;
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly lastPlayed = new Map<string, number>();
  private endingsDone = 0;
  /** The latest cue that came before it could be played. Keeping them all would make a din. */
  private waiting: { readonly cue: string; readonly amount: number } | null = null;
  private tune: Tune | null = null;
  private loop: LoopPlayer | null = null;
  private quietFrom = 0;
  private suspendTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: AudioContext = new AudioContext({ latencyHint: BUFFER_SECONDS })) {
    this.sampler = new Sampler(context, () => this.playWaiting());
    // No tune clips alone. This catches several that land together.
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -6;
    limiter.knee.value = 6;
    limiter.connect(context.destination);
    this.effects = context.createGain();
    this.music = context.createGain();
    this.effects.connect(limiter);
    this.music.connect(limiter);
    context.addEventListener('statechange', () => this.playWaiting());
  }

  setVolumes({ effectsVolume, musicVolume, muted }: Volumes): void {
    this.effects.gain.value = muted ? 0 : gainOf(effectsVolume);
    this.music.gain.value = muted ? 0 : gainOf(musicVolume);
    this.updateLoop();
  }

  /** Browsers put a context to sleep before the first gesture and in the background. */
  wake(): void {
    // If it is refused, the next gesture tries again.
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
    this.suspendWhenQuiet();
  }

  play(cue: string, amount = 0): void {
    const effect: Effect | undefined = this.gameCues[cue] ?? SHARED_CUES[cue as SharedCue];
    if (!effect || this.effects.gain.value === 0) return;
    this.waiting = this.context.state === 'running' && this.sampler.isReady ? null : { cue, amount };
    if (this.waiting) {
      this.wake();
      return;
    }
    const now = this.context.currentTime;
    if (now - (this.lastPlayed.get(cue) ?? Number.NEGATIVE_INFINITY) < SHORTEST_REPEAT_SECONDS) return;
    this.lastPlayed.set(cue, now);

    const start = effect.isEnding ? Math.max(now, this.endingsDone) : now;
    if (start - now > LONGEST_WAIT_SECONDS) return;
    if (effect.isEnding) this.endingsDone = start + durationOf(effect);
    for (const note of notesOf(effect, climbOf(effect, amount))) this.sampler.play(note, start, this.effects);
    this.quietFrom = Math.max(this.quietFrom, start + durationOf(effect));
    this.suspendWhenQuiet();
  }

  /** Null stops the music. Asking for the tune that is playing changes nothing. */
  playMusic(tune: Tune | null): void {
    if (tune === this.tune) return;
    this.tune = tune;
    this.stopLoop();
    this.updateLoop();
  }

  /** Music that can't be heard isn't played. */
  private updateLoop(): void {
    if (this.tune && this.music.gain.value > 0) {
      this.loop ??= new LoopPlayer(this.tune, this.sampler, this.music, () => this.intensity);
      this.wake();
    } else {
      this.stopLoop();
      this.suspendWhenQuiet();
    }
  }

  private stopLoop(): void {
    this.loop?.stop();
    this.loop = null;
  }

  private suspendWhenQuiet(): void {
    clearTimeout(this.suspendTimer);
    // During a run it stays on, because waking would make a cue late.
    if (this.tune && (this.loop || this.effects.gain.value > 0)) return;
    const seconds = Math.max(0, this.quietFrom - this.context.currentTime) + SUSPEND_AFTER_SECONDS;
    this.suspendTimer = setTimeout(() => this.context.suspend().catch(() => {}), seconds * 1000);
  }

  private playWaiting(): void {
    if (this.waiting) this.play(this.waiting.cue, this.waiting.amount);
  }
}

/** How far above its written pitch an effect sounds, in semitones. */
function climbOf({ pointsPerStep }: Effect, amount: number): number {
  return pointsPerStep ? CLIMB[clamp(Math.round(amount / pointsPerStep) - 1, 0, CLIMB.length - 1)] : 0;
}

/** Squared, so that the steps of a slider sound about even. */
function gainOf(percent: number): number {
  return (percent / 100) ** 2;
}

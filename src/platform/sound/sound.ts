import type { GameId } from '../../games/catalog';
import { DEFAULT_SETTINGS, type Settings } from '../../records/settings';
import { type Cue, climbOf, EFFECTS } from './cues';
import { LoopPlayer } from './loop-player';
import { loadLoop } from './loops/load-loop';
import { Sampler } from './sampler';
import { notesOf, secondsOf } from './tune';

export type { Cue };

type Volumes = Pick<Settings, 'effectsVolume' | 'musicVolume' | 'muted'>;

/** A fast replay can raise one cue many times in a frame, and the copies would add up to a bang. */
const SHORTEST_REPEAT_SECONDS = 0.04;
/** An ending that would have to wait longer than this belongs to a screen that has gone. */
const LONGEST_WAIT_SECONDS = 1.5;

/** Effects and music. Make it after a gesture: browsers warn of an AudioContext that is made sooner. */
export class Sound {
  private readonly sampler: Sampler;
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly lastPlayed = new Map<Cue, number>();
  private endingsDone = 0;
  /** The latest cue that came before it could be played. Keeping them all would make a din. */
  private waiting: { readonly cue: Cue; readonly amount: number } | null = null;
  private game: GameId | null = null;
  private loop: LoopPlayer | null = null;

  constructor(private readonly context: AudioContext = new AudioContext()) {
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
    this.setVolumes(DEFAULT_SETTINGS);
    context.addEventListener('statechange', () => this.playWaiting());
  }

  setVolumes({ effectsVolume, musicVolume, muted }: Volumes): void {
    this.effects.gain.value = muted ? 0 : gainOf(effectsVolume);
    this.music.gain.value = muted ? 0 : gainOf(musicVolume);
  }

  /** Browsers put a context to sleep before the first gesture and in the background. */
  wake(): void {
    // If it is refused, the next gesture tries again.
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  play(cue: Cue, amount = 0): void {
    this.waiting = this.context.state === 'running' && this.sampler.isReady ? null : { cue, amount };
    if (this.waiting || this.effects.gain.value === 0) return;
    const now = this.context.currentTime;
    if (now - (this.lastPlayed.get(cue) ?? Number.NEGATIVE_INFINITY) < SHORTEST_REPEAT_SECONDS) return;
    this.lastPlayed.set(cue, now);

    const effect = EFFECTS[cue];
    const start = effect.isEnding ? Math.max(now, this.endingsDone) : now;
    if (start - now > LONGEST_WAIT_SECONDS) return;
    if (effect.isEnding) this.endingsDone = start + secondsOf(effect);
    for (const note of notesOf(effect, climbOf(cue, amount))) this.sampler.play(note, start, this.effects);
  }

  /** Null stops the music. Asking for the loop that is playing changes nothing. */
  playMusic(game: GameId | null): void {
    if (game === this.game) return;
    this.game = game;
    this.loop?.stop();
    this.loop = null;
    if (game === null) return;
    loadLoop(game).then(
      (tune) => {
        if (this.game === game) this.loop ??= new LoopPlayer(tune, this.sampler, this.music);
      },
      // A loop that can't be fetched costs only the music.
      () => {},
    );
  }

  private playWaiting(): void {
    if (this.waiting) this.play(this.waiting.cue, this.waiting.amount);
  }
}

/** Squared, so that the steps of a slider sound about even. */
function gainOf(percent: number): number {
  return (percent / 100) ** 2;
}

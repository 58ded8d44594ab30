import type { GameEvent } from '../components/events';
import type { World } from '../components/world/world';
import type { SharedCue } from './sound/cues';
import type { GameAudio, GameSounds } from './sound/game-sounds';
import type { Sound, Volumes } from './sound/sound';

/**
 * The page's way to the sound. Browsers allow none before the first gesture, so nothing is fetched until
 * then. No news is given by sound alone, so whatever fails to load just leaves silence.
 */
export class Speaker {
  private sound: Sound | null = null;
  private isLoading = false;
  private game: GameAudio | null = null;
  private gameSounds: GameSounds | null = null;
  private isMusicOn = false;

  constructor(private readonly volumes: () => Volumes) {
    // A finger counts as a gesture only when it lifts.
    addEventListener('pointerup', () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.sound?.wake();
    });
  }

  wake(): void {
    this.sound?.wake();
    if (this.isLoading) return;
    this.isLoading = true;
    import('./sound/sound')
      .then((module) => {
        this.sound = new module.Sound();
        this.applyVolumes();
        this.sound.wake();
        this.loadGameSounds();
      })
      .catch(() => {});
  }

  applyVolumes(): void {
    this.sound?.setVolumes(this.volumes());
  }

  play(cue: SharedCue): void {
    this.sound?.play(cue);
  }

  /** The game on screen, whose cues and music are heard. */
  setGame(game: GameAudio | null): void {
    if (game === this.game) return;
    this.game = game;
    this.useGameSounds(null);
    this.loadGameSounds();
  }

  setMusic(on: boolean): void {
    this.isMusicOn = on;
    this.sound?.playMusic((on && this.gameSounds?.music) || null);
  }

  /** Call it every frame of a run. It plays the events' cues, and builds the music up as the run goes on. */
  follow(world: World, events: readonly GameEvent[]): void {
    if (!this.sound) return;
    for (const { type, amount } of events) this.sound.play(type, amount);
    this.sound.intensity = this.gameSounds?.intensity?.(world) ?? 1;
  }

  private loadGameSounds(): void {
    const { game } = this;
    if (!this.sound) return;
    game?.loadSounds?.().then(
      (sounds) => game === this.game && this.useGameSounds(sounds),
      () => {},
    );
  }

  private useGameSounds(sounds: GameSounds | null): void {
    this.gameSounds = sounds;
    if (this.sound) this.sound.gameCues = sounds?.cues ?? {};
    this.setMusic(this.isMusicOn);
  }
}

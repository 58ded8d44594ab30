import type { GameId } from '../games/catalog';
import type { Settings } from '../records/settings';
import type { Cue, Sound } from './sound/sound';

/** Stands in for the sound until the first gesture, before which browsers allow none. */
export class Speaker {
  private sound: Sound | null = null;
  private isLoading = false;
  private music: GameId | null = null;

  constructor(private readonly settings: () => Settings) {
    // A finger counts as a gesture only when it lifts.
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.sound?.wake();
    });
  }

  wake(): void {
    this.sound?.wake();
    if (this.isLoading) return;
    this.isLoading = true;
    import('./sound/sound')
      .then(({ Sound }) => {
        this.sound = new Sound();
        this.applyVolumes();
        this.sound.wake();
        this.sound.playMusic(this.music);
      })
      // Nothing is told by sound alone, so a browser without it just plays in silence.
      .catch(() => {});
  }

  applyVolumes(): void {
    this.sound?.setVolumes(this.settings());
  }

  play(cue: Cue, amount?: number): void {
    this.sound?.play(cue, amount);
  }

  playMusic(game: GameId | null): void {
    this.music = game;
    this.sound?.playMusic(game);
  }
}

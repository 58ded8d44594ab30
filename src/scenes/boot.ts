import { AUTO, CANVAS, Game, type Scene } from 'phaser';
import { FONT } from './text/atlas';

type RendererChoice = 'webgl' | 'canvas' | null;

export interface BootOptions {
  readonly parent: HTMLElement;
  readonly renderer: RendererChoice;
  /** Called at the start of every frame. */
  onFrame(elapsedMs: number): void;
  onError(error: unknown): void;
}

/** Starts Phaser with these scenes added, and none of them running. */
export async function bootPhaser(scenes: readonly Scene[], options: BootOptions): Promise<Game> {
  class GuardedGame extends Game {
    // One exception would otherwise stop Phaser's loop for good.
    override step(time: number, elapsedMs: number): void {
      try {
        options.onFrame(elapsedMs);
        super.step(time, elapsedMs);
      } catch (error) {
        options.onError(error);
      }
    }
  }

  const booted = new Promise<Game>((resolve) => {
    new GuardedGame({
      type: (options.renderer ?? fasterRenderer()) === 'webgl' ? AUTO : CANVAS,
      parent: options.parent,
      banner: false,
      autoFocus: false,
      // Smoothing would distort time, and the platform folder latches input itself.
      fps: { smoothStep: false },
      input: { keyboard: false, mouse: false, touch: false },
      render: { antialias: false, antialiasGL: false },
      scale: { expandParent: false },
      callbacks: { postBoot: resolve },
    });
  });
  // Without its font the game is still playable, in the system's.
  const [game] = await Promise.all([booted, document.fonts.load(FONT).catch(() => [])]);
  for (const scene of scenes) game.scene.add(scene.sys.settings.key, scene);
  return game;
}

/** WebGL that is emulated in software draws text several times slower than a plain canvas does. */
function fasterRenderer(): RendererChoice {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl && !/swiftshader|llvmpipe|software|basic render/i.test(name) ? 'webgl' : 'canvas';
}

import { AUTO, CANVAS, Game } from 'phaser';

export type RendererChoice = 'webgl' | 'canvas' | null;

/** Starts Phaser, with its canvas in `parent`. It draws a frame only when `stepPhaser` is called. */
export function bootPhaser(parent: HTMLElement, renderer: RendererChoice): Promise<Game> {
  return new Promise((resolve) => {
    class SteppedGame extends Game {
      // Phaser would start its own loop here. That one smooths time, and stops for good at the first
      // exception. The stage uses a FrameLoop instead, which also sleeps when nothing moves.
      protected override start(): void {
        resolve(this);
      }
    }

    new SteppedGame({
      type: (renderer ?? fasterRenderer()) === 'webgl' ? AUTO : CANVAS,
      parent,
      width: 1,
      height: 1,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      // The cameras' backgrounds cover the whole canvas, so clearing it first would fill every pixel twice.
      render: { antialias: false, antialiasGL: false, clearBeforeRender: false },
      scale: { expandParent: false },
    });
  });
}

/** WebGL that is emulated in software draws text several times slower than a plain canvas does. */
function fasterRenderer(): RendererChoice {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl && !/swiftshader|llvmpipe|software|basic render/i.test(name) ? 'webgl' : 'canvas';
}

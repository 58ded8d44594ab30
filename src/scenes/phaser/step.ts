import type { Game, Scene } from 'phaser';

/**
 * Phaser's own `step`, except that it renders only if `needsRender` says so once the scenes have been updated.
 * Falling Money's sky stands still between rows, so this saves over a quarter of its processor time.
 */
export function stepPhaser(game: Game, timeMs: number, elapsedMs: number, needsRender: () => boolean): void {
  try {
    game.headlessStep(timeMs, elapsedMs);
    if (!needsRender()) return;
    game.renderer.preRender();
    game.scene.render(game.renderer);
    game.renderer.postRender();
  } catch (error) {
    // An exception leaves Phaser thinking that it is in mid-frame, and it would queue scene changes without end.
    Object.assign(game.scene, { isProcessing: false });
    throw error;
  }
}

/** Stops a scene at once, even one whose `create` threw. That one is marked active, although `isActive` denies it. */
export function stopScene(scene: Scene): void {
  if (scene.sys.settings.active) scene.game.scene.stop(scene);
}

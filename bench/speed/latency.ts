import { type Rig, withPlayer } from '../../harness/browser/launch';
import { TICKS_PER_SECOND } from '../../src/core/units';
import { GAMES } from '../../src/games';
import type { Row } from './row';

const TRIALS = 6;

/** Runs in the page: frames until the pixels around the player differ from now. */
function framesUntilMoved([frameMs, margin]: number[]): number {
  const { player, stage } = window.freefall.inspect();
  const { cell } = stage.board;
  // The first canvas is Phaser's, which covers the board.
  const context = document.querySelector('canvas').getContext('2d');
  const look = () =>
    context.getImageData((player.x - margin) * cell, player.y * 2 * cell, 8 * cell, 2 * cell).data.join();
  const before = look();
  let frames = 0;
  while (look() === before && frames < 20) {
    window.runFrames(1, frameMs);
    frames++;
  }
  return frames;
}

/** The worst wait for a changed picture, over presses that fall at different points between ticks. */
export async function latency(rig: Rig): Promise<Row[]> {
  // Reduced motion stills the scenery, so the only thing that can change those pixels is the press.
  return withPlayer(rig, { byHand: true, reducedMotion: 'reduce' }, async (player) => {
    const rows: Row[] = [];
    for (const hertz of [60, 144, 240]) {
      const frameMs = 1000 / hertz;
      let worst = 0;
      for (const { id } of GAMES) {
        await player.open(`game=${id}&seed=1`);
        await player.page.waitForLoadState('networkidle');
        for (let trial = 0; trial < TRIALS; trial++) {
          await player.press('KeyR', 'Enter');
          await player.frames(3 + trial, frameMs);
          await player.press(id === 'flappy-block' ? 'Space' : 'ArrowLeft');
          worst = Math.max(worst, await player.page.evaluate(framesUntilMoved, [frameMs, 1]));
        }
      }
      const allowed = hertz === 60 ? 1 : Math.floor((2 * hertz) / TICKS_PER_SECOND) + 1;
      rows.push({
        what: `Press to picture at ${hertz} Hz, worst`,
        measured: `frame ${worst}`,
        target: `frame ${allowed}`,
        holds: worst <= allowed,
      });
    }
    return rows;
  });
}

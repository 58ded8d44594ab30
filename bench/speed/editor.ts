import { type Rig, withPlayer } from '../../harness/browser/launch';
import { percentile } from '../../harness/percentile';
import { COURSE_LIMITS } from '../../src/games/flappy-block/courses/course';
import type { Row } from './row';

const KEYS = ['ArrowUp', 'ArrowDown', 'b', '3', 'Delete', 'd', 'z', 'y', 'ArrowLeft', 'PageUp'];
const ROUNDS = 6;
const TWO_FRAMES_MS = 2000 / 60;

/** Runs in the page: the time from a key to the end of the next frame's work, and whether that changed the picture. */
async function timeEdit(key: string): Promise<{ ms: number; isDrawn: boolean }> {
  const canvas = document.querySelector('canvas');
  const before = canvas.toDataURL();
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  // The tools are rendered in a microtask.
  await Promise.resolve();
  window.runFrames(1, 1000 / 60);
  document.body.getBoundingClientRect();
  // Reading a pixel waits for the canvas to be painted.
  canvas.getContext('2d').getImageData(0, 0, 1, 1);
  const ms = performance.now() - start;
  const isDrawn = canvas.toDataURL() !== before;
  window.runFrames(4, 100);
  return { ms, isDrawn };
}

/** Edits near the end of the longest course there can be, with every machine in use. */
export async function editor(rig: Rig): Promise<Row[]> {
  const walls = Array.from({ length: COURSE_LIMITS.walls }, (_, n) =>
    [12 + (n % 9), 12, 30 + (n % 20), n % 7 === 0, 10 + (n % 11), n % 3, (n % 5) - 2, n % 4].join(),
  );
  return withPlayer(rig, { byHand: true }, async (player) => {
    await player.open('game=flappy-block&edit', { phase: 'editing' });
    const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.click('A file')]);
    const buffer = Buffer.from(['gap,height,spacing,black_box,bone,slide,fan,press', ...walls].join('\n'));
    await chooser.setFiles({ name: 'longest.csv', mimeType: 'text/csv', buffer });
    await player.button('Try from here').waitFor();
    await player.press('End');
    await player.seconds(1);

    const edits = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const key of KEYS) edits.push(await player.page.evaluate(timeEdit, key));
    }
    const times = edits.map(({ ms }) => ms);
    const [median, slow] = [percentile(times, 50), percentile(times, 95)];
    const drawn = edits.filter(({ isDrawn }) => isDrawn).length;
    return [
      {
        what: 'Key to picture in the editor, on 2,000 walls',
        measured: `${median.toFixed(1)} ms median, ${slow.toFixed(1)} ms at 95%; ${drawn} of ${edits.length} in the next frame`,
        target: `${TWO_FRAMES_MS.toFixed(0)} ms, in the next frame`,
        holds: slow <= TWO_FRAMES_MS && drawn === edits.length,
      },
    ];
  });
}

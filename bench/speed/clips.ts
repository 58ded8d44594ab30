import { withPlayer } from '../../harness/browser/launch';
import { measureGif } from '../../harness/gif';
import { timed } from './backups';
import type { BenchRig } from './bench-rig';
import { challengeOf } from './busy-scenes';
import type { Row } from './row';

/** The accessibility guidelines allow a flash in a quarter of the middle of the view, which a clip in a chat about fills. */
const FLASH_SHARE = 0.25;

/** The first clip of a visit, from the result of each busy scene, with a full challenge of ghosts. */
export async function clips(rig: BenchRig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { title, recording } of rig.scenes()) {
    await withPlayer(rig, { byHand: true }, async (player) => {
      await player.open('', { hash: `#challenge=${challengeOf(recording)}`, phase: 'ready' });
      await player.press('Enter');
      await player.perform(recording.inputs);
      await player.finish();
      let elapsedMs = 0;
      const stall = await timed(player.page, `Making a clip: ${title}`, async () => {
        const startMs = performance.now();
        await player.clip();
        elapsedMs = performance.now() - startMs;
      });
      const gif = await player.saveClip();
      const { seconds, flashShare } = measureGif(gif);
      rows.push(
        { ...stall, target: `5 s, and ${stall.target}`, holds: stall.holds && elapsedMs < 5000 },
        {
          what: `Its file: ${title}`,
          measured: `${(gif.length / 1e6).toFixed(2)} MB for ${seconds} s; at most ${(100 * flashShare).toFixed(1)}% of it brightens or darkens at once`,
          target: `3 MB, ${100 * FLASH_SHARE}%`,
          holds: gif.length < 3e6 && flashShare < FLASH_SHARE,
        },
      );
    });
  }
  return rows;
}

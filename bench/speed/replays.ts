import { type Rig, withPlayer } from '../../harness/browser/launch';
import { seedSetup, stylesOf } from '../../harness/modes';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { encodeReplay } from '../../src/runs/codes/replay-code';
import { timed } from './backups';
import type { Row } from './row';

/** The longest that a replay may be, unless REPLAY_MINUTES says otherwise. */
const MINUTES = Number(process.env.REPLAY_MINUTES ?? 120);
const PATIENCE = { timeout: 600_000 };

/** Opens a long replay from a file, seeks to its end, and races it. */
export function replays(rig: Rig): Promise<Row[]> {
  const setup = seedSetup({ game: 'sky-fight', mode: 'classic', rules: 1 }, 1);
  const { inputs } = fly(setup, stylesOf(setup), { untilTick: seconds(MINUTES * 60) }).recording();
  const code = encodeReplay({ setup, inputs, speed: 100, practice: false });
  const what = `a replay of ${Math.round(inputs.length / seconds(60))} minutes`;
  return withPlayer(rig, { byHand: false }, async (player) => {
    const { page } = player;
    await page.goto(`${rig.url}?game=sky-fight&debug`);
    await player.button('Start').waitFor();
    await player.press('F2');
    return [
      await timed(page, `Opening ${what}`, async () => {
        await player.dropFile('long.txt', code);
        await page.getByRole('slider').waitFor(PATIENCE);
      }),
      await timed(page, `Seeking to the end of ${what}`, async () => {
        await page.getByRole('slider').fill(String(inputs.length));
        await player.button('Again').waitFor(PATIENCE);
      }),
      await timed(page, `Going from ${what} to its race`, async () => {
        await player.press('KeyG');
        await player.button('Start').waitFor(PATIENCE);
      }),
    ];
  });
}

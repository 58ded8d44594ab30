import type { Player } from '../../tests/browser/support/player';
import { kilobytes, type Rig, type Row, withPlayer } from './harness';

const ROUTES = ['game=falling-money&seed=1', 'game=flappy-block&seed=1', '', 'game=sky-fight&mode=ace&seed=1'];

/** The heap after collection, and the counts in one fixed scene. */
async function takeStock(player: Player) {
  await visit(player, '');
  await visit(player, 'game=sky-fight&seed=1');
  await player.press('Enter');
  const { entities, stage } = await player.frames(60);
  // Every note that is sounding has a listener, so the music is stopped and left to die away.
  await player.press('KeyP');
  await player.page.waitForTimeout(4000);
  const session = await player.page.context().newCDPSession(player.page);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return {
    bytes: usedSize,
    counts: [entities.total, stage.sprites, stage.textures, stage.listeners + jsEventListeners].join('/'),
  };
}

async function visit(player: Player, route: string): Promise<void> {
  await player.page.evaluate((route) => {
    history.replaceState(null, '', `?${route}&debug`);
    dispatchEvent(new PopStateEvent('popstate'));
  }, route);
  await player.settle(route ? 'ready' : 'menu');
  // Scenery and cabinets arrive a moment after their screen.
  await player.page.waitForTimeout(40);
}

async function switchAndRestart(player: Player, times: number): Promise<void> {
  for (let turn = 0; turn < times; turn++) {
    await visit(player, ROUTES[turn % ROUTES.length]);
    await player.press('KeyR', 'KeyD');
    await player.frames(10);
  }
}

/** The title screen has the pilot playing all three games at once. */
async function watchPilots(player: Player, minutes: number): Promise<void> {
  await visit(player, '');
  for (let minute = 0; minute < minutes; minute++) await player.seconds(60);
}

export async function memory(rig: Rig): Promise<Row[]> {
  return withPlayer(rig, { byHand: true }, async (player) => {
    await player.open();
    // First use compiles code and fills caches, which isn't growth.
    await switchAndRestart(player, 20);
    await watchPilots(player, 3);
    const rows: Row[] = [];
    for (const [what, task] of [
      ['200 restarts and switches', () => switchAndRestart(player, 200)],
      ['An hour of pilot play', () => watchPilots(player, 60)],
    ] as const) {
      const before = await takeStock(player);
      await task();
      const after = await takeStock(player);
      const growth = after.bytes - before.bytes;
      rows.push({
        what,
        measured: `heap ${growth < 0 ? '' : '+'}${kilobytes(growth)}; counts ${before.counts} then ${after.counts}`,
        target: '1 MB; level',
        holds: growth < 1e6 && after.counts === before.counts,
      });
    }
    return rows;
  });
}

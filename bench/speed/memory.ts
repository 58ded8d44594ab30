import type { CDPSession } from '@playwright/test';
import { type Rig, withPlayer } from '../../harness/browser/launch';
import type { Player } from '../../harness/browser/player';
import { kilobytes, type Row } from './row';

const ROUTES = ['game=falling-money', 'game=flappy-block', '', 'game=sky-fight&mode=ace'];
const RESTARTS_PER_SWITCH = 3;
/** Growth that counts as level: the engine's own caches move by about this much. */
const LEVEL_BYTES = 100_000;

/** Runs in the page: opens a route, and gives it frames until its scenery has arrived. */
async function visit(route: string): Promise<void> {
  history.replaceState(null, '', `?${route}&debug`);
  dispatchEvent(new PopStateEvent('popstate'));
  const hasArrived = () => {
    const { phase, stage } = window.freefall.inspect();
    // The title's falling glyphs are 70 sprites, and its cabinets bring the rest.
    return route ? phase === 'ready' && stage.place : phase === 'menu' && stage.sprites > 100;
  };
  do {
    await new Promise((resolve) => setTimeout(resolve));
    window.runFrames(1, 33);
  } while (!hasArrived());
}

/** The part of the heap that is compiled code. It grows as the browser optimises what is used often, and is no leak. */
async function codeBytes(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[type][nodes[at + type]] === 'code') bytes += nodes[at + size];
  }
  return bytes;
}

/** The heap after collection, and the counts in one fixed scene. */
async function takeStock(player: Player) {
  const { page } = player;
  // Moving scenery would show different sprites each time.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const route of ['', 'game=sky-fight&seed=1']) await page.evaluate(visit, route);
  await player.press('Enter');
  const { entities, stage } = await player.frames(60);
  // Every note that is sounding has a listener, so the music is stopped and left to die away.
  await player.press('KeyP');
  await page.waitForTimeout(2000);
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await session.send('Memory.getDOMCounters');
  const dataBytes = usedSize - (await codeBytes(session));
  await session.detach();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  return {
    bytes: usedSize,
    dataBytes,
    counts: [entities.total, stage.sprites, stage.textures, stage.listeners + jsEventListeners].join('/'),
  };
}

/** So many in all: a switch to the next screen, and then a few restarts there, over and over. */
async function switchAndRestart({ page }: Player, count: number): Promise<void> {
  for (let turn = 0; count > 0; turn++) {
    const route = ROUTES[turn % ROUTES.length];
    const restarts = route ? Math.min(RESTARTS_PER_SWITCH, count - 1) : 0;
    await page.evaluate(visit, route);
    await page.evaluate(async (restarts) => {
      for (let restart = 0; restart < restarts; restart++) {
        for (const code of ['Enter', 'KeyR']) {
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
          window.runFrames(2, 16);
          await new Promise((resolve) => setTimeout(resolve));
        }
      }
    }, restarts);
    count -= 1 + restarts;
  }
}

function signedKilobytes(bytes: number): string {
  return `${bytes < 0 ? '' : '+'}${kilobytes(bytes)}`;
}

export function memory(rig: Rig): Promise<Row[]> {
  return withPlayer(rig, { byHand: true }, async (player) => {
    await player.open();
    // The first count leaves a record behind, whose line is drawn in all the later ones.
    await takeStock(player);
    // First use fetches and compiles code, and fills the history that the page remembers. That isn't growth.
    await switchAndRestart(player, 100);
    const stocks = [await takeStock(player)];
    for (const count of [500, 500]) {
      await switchAndRestart(player, count);
      stocks.push(await takeStock(player));
    }
    const [first, middle, last] = stocks;
    const growthOf = (what: string, part: 'bytes' | 'dataBytes'): Row => {
      const [growth, lateGrowth] = [last[part] - first[part], last[part] - middle[part]];
      return {
        what,
        measured: `${signedKilobytes(growth)}, of which ${signedKilobytes(lateGrowth)} in the last 500`,
        target: `1 MB; ${kilobytes(LEVEL_BYTES)}`,
        holds: growth < 1e6 && lateGrowth < LEVEL_BYTES,
      };
    };
    return [
      growthOf('Heap after 1,000 restarts and switches', 'bytes'),
      growthOf('The same without compiled code', 'dataBytes'),
      {
        what: 'Entities/sprites/textures/listeners, before and after',
        measured: `${first.counts} and ${last.counts}`,
        target: 'level',
        holds: first.counts === last.counts,
      },
    ];
  });
}

/** The title screen has the pilot playing all three games at once. A moving mouse keeps it awake. */
export function endurance(rig: Rig): Promise<Row[]> {
  return withPlayer(rig, { byHand: true }, async (player) => {
    const watchPilots = async (minutes: number) => {
      await player.page.evaluate(visit, '');
      for (let half = 0; half < 2 * minutes; half++) {
        await player.page.mouse.move(half % 2, 0);
        await player.seconds(30);
      }
      return takeStock(player);
    };
    await player.open();
    await takeStock(player);
    const [before, after] = [await watchPilots(3), await watchPilots(60)];
    const growth = after.bytes - before.bytes;
    const measured = `${signedKilobytes(growth)}; counts ${before.counts} and ${after.counts}`;
    const holds = growth < 1e6 && after.counts === before.counts;
    return [{ what: 'Heap after an hour of pilot play', measured, target: '1 MB; level', holds }];
  });
}

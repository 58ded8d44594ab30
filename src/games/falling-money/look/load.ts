import { drawnX, type View } from '../../../scenes/draw/view';
import { isRush, type MoneyWorld } from '../components';
import { shiftProgress } from '../shifts';
import { SMALL } from './small';

export const BANK_SIGN = '$BANK';

/** Where each coin of the heap lies, in coins across from the basket's middle and up from its rim. */
const HEAP = [
  [-0.5, 0],
  [0.5, 0],
  [0, 1],
  [-1, 1],
  [1, 1],
  [-0.5, 2],
  [0.5, 2],
  [-1.5, 2],
  [1.5, 2],
  [0, 3],
  [-1, 3],
  [1, 3],
  [-0.5, 4],
  [0.5, 4],
  [0, 5],
];
const COIN_ROWS = 0.26;

/** Rush's load, heaped on the basket, with its worth beside it. It goes under the level, so it hides no rubbish. */
export function drawLoad({ painter, inks, world, blend, columnsShown, wordScale }: View<MoneyWorld>): void {
  const { Load, Multiplier } = world.components;
  const load = Load.amount[world.player];
  const scale = Math.max(SMALL, wordScale * 0.75);
  painter.prepare(inks.text, scale);
  if (load === 0) return;
  const [middle, rim] = [drawnX(world, world.player, blend) + 0.5, world.table.sky.rows];
  // Coins are worth more as a streak goes on, so the heap grows with the load's square root: about one coin a catch.
  for (const [across, up] of HEAP.slice(0, Math.round(Math.sqrt(load / 3)))) {
    painter.centred('o', middle + across * SMALL, rim - 0.16 - up * COIN_ROWS, inks.reward, 1, SMALL);
  }
  const worth = `${load} x${Multiplier.value[world.player]}`;
  const aside = 1.5 + (worth.length * scale) / 2;
  painter.centred(worth, middle + (middle < columnsShown / 2 ? aside : -aside), rim + 0.5, inks.text, 1, scale);
}

/** The barriers fill toward the quota, and turn to solid gold while banking would meet it. */
export function drawBarrierLights({ painter, inks, world }: View<MoneyWorld>): void {
  if (!isRush(world)) return;
  const { board, sky } = world.table;
  const { plan, banked } = shiftProgress(world);
  const withLoad = banked + world.components.Load.amount[world.player];
  const rowsFor = (points: number): number => Math.min(sky.rows, Math.floor((sky.rows * points) / plan.quota));
  for (const x of [0, board.columns - 1]) {
    if (banked < plan.quota && withLoad >= plan.quota) {
      painter.text([...''.padEnd(sky.rows, BANK_SIGN)].join('\n'), x, 1, inks.named['lit-barrier']);
      continue;
    }
    const [safe, atRisk] = [rowsFor(banked), rowsFor(withLoad) - rowsFor(banked)];
    painter.text('█\n'.repeat(safe), x, 1 + sky.rows - safe, inks.accent, 0.3);
    painter.text('█\n'.repeat(atRisk), x, 1 + sky.rows - safe - atRisk, inks.reward, 0.3);
  }
}

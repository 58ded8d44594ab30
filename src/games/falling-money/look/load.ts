import { drawnX, type View } from '../../../scenes/draw/view';
import { isRush, type MoneyWorld } from '../components';
import { loadWorth, shiftProgress } from '../shifts';

export const BANK_SIGN = 'BANK·';

/** Rush's load fills the basket's own cells, so that nothing lies where the next coin or rubbish is read. */
export function drawLoad({ painter, inks, world, blend }: View<MoneyWorld>): void {
  const { Load, Multiplier, Glyphs } = world.components;
  const { player } = world;
  if (Load.amount[player] === 0) return;
  const fill = Multiplier.value[player] >= Multiplier.top[player] ? '█' : '▄';
  painter.text(fill.repeat(Glyphs.width[player]), drawnX(world, player, blend), world.table.sky.rows, inks.text, 0.38);
}

/** The barriers fill toward the quota, and spell BANK while banking would meet it. */
export function drawBarrierLights({ painter, inks, world }: View<MoneyWorld>): void {
  if (!isRush(world)) return;
  const { board, sky } = world.table;
  const { plan, banked } = shiftProgress(world);
  const withLoad = banked + loadWorth(world);
  const rowsFor = (points: number): number => Math.min(sky.rows, Math.floor((sky.rows * points) / plan.quota));
  for (const x of [0, board.columns - 1]) {
    if (banked < plan.quota && withLoad >= plan.quota) {
      painter.text([...''.padEnd(sky.rows, BANK_SIGN)].join('\n'), x, 1, inks.named['lit-barrier']);
      continue;
    }
    const [safe, atRisk] = [rowsFor(banked), rowsFor(withLoad) - rowsFor(banked)];
    painter.text('█\n'.repeat(safe), x, 1 + sky.rows - safe, inks.accent, 0.45);
    painter.text('█\n'.repeat(atRisk), x, 1 + sky.rows - safe - atRisk, inks.text, 0.3);
  }
}

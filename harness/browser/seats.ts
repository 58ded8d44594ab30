import { ACTION, LEFT, RIGHT } from '../../src/core/input';
import { DEFAULT_SEAT_KEYS } from '../../src/runs/party/seat-keys';
import type { Player } from './player';

/** Presses the button that begins a party's round, and lets the count-in pass. No tick has run yet. */
export async function countIn(player: Player, press = () => player.press('Space')) {
  await press();
  await player.settle('countdown');
  return player.frames(12, 100);
}

/** Presses each seat's default keys to give these inputs, each on its own tick. Only the last stretch is painted. */
export async function performSeats(player: Player, inputsBySeat: readonly Uint8Array[], ticks: number) {
  const { keyboard } = player.page;
  const isChange = (tick: number) =>
    inputsBySeat.some((inputs) => (inputs[tick] ?? 0) !== ((inputs[tick - 1] ?? 0) & ~ACTION));
  for (let tick = 0; tick < ticks; ) {
    for (const [seat, inputs] of inputsBySeat.entries()) {
      const { left, right, action } = DEFAULT_SEAT_KEYS[seat];
      const [now, before] = [inputs[tick] ?? 0, inputs[tick - 1] ?? 0];
      if (now & ~before & LEFT) await keyboard.down(left);
      if (now & ~before & RIGHT) await keyboard.down(right);
      if (before & ~now & LEFT) await keyboard.up(left);
      if (before & ~now & RIGHT) await keyboard.up(right);
      if (now & ACTION) await keyboard.press(action);
    }
    const start = tick++;
    while (tick < ticks && !isChange(tick)) tick++;
    await player.ticks(tick - start, 11, { isSeen: tick === ticks });
  }
  for (const { left, right } of DEFAULT_SEAT_KEYS.slice(0, inputsBySeat.length)) {
    for (const key of [left, right]) await keyboard.up(key);
  }
  return player.inspect();
}

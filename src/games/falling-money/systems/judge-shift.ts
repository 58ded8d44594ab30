import { emit, finish } from '../../../components/world/world';
import type { RushWorld } from '../components';
import { shiftProgress } from '../shifts';

/** Once a shift's last line has gone by, starts the next one, or ends the run if the quota wasn't banked. */
export function judgeShift(world: RushWorld): void {
  const { Shift } = world.components;
  for (const basket of world.queries.withShift) {
    const { plan, banked, linesLeft } = shiftProgress(world, basket);
    if (linesLeft > 0) continue;
    if (banked < plan.quota) {
      finish(world, 'lost');
    } else {
      Shift.startScore[basket] = world.score;
      emit(world, 'shift-started', ++Shift.number[basket]);
    }
  }
}

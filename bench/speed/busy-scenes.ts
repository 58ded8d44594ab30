import { seconds } from '../../src/core/units';
import { ROOM_COUNT, titleOf } from '../../src/games/catalog';
import { roomSetup } from '../../src/games/flappy-block/rooms';
import { MODES, newSetup } from '../../src/games/registry';
import { fly } from '../../src/pilot/pilot';
import { encodeReplay } from '../../src/runs/replay-code';
import { type Recording, Run } from '../../src/runs/run';

export interface BusyScene {
  readonly title: string;
  readonly recording: Recording;
  readonly code: string;
  readonly fromTick: number;
  readonly ticks: number;
}

/** The pilot's flight through each mode, and the stretch of it with the most glyphs and events. */
export function busyScenes(lengthTicks = seconds(10)): BusyScene[] {
  return MODES.map((mode) => {
    const setup = mode.mode === 'escape' ? roomSetup(ROOM_COUNT) : newSetup(mode, { seed: 12 });
    const recording = fly(setup, { greedy: true }).recording();
    const ticks = Math.min(lengthTicks, recording.inputs.length);
    const run = new Run(setup);
    const busySoFar = [0];
    for (const input of recording.inputs) {
      run.step(input);
      const { text } = run.world.components.Glyphs;
      const glyphs = [...run.world.queries.drawn].reduce(
        (sum, entity) => sum + text[entity].replace(/\s/g, '').length,
        0,
      );
      busySoFar.push(busySoFar[busySoFar.length - 1] + glyphs + run.world.events.length * 1000);
    }
    const stretches = busySoFar.slice(ticks).map((busy, start) => busy - busySoFar[start]);
    const fromTick = stretches.indexOf(Math.max(...stretches));
    return {
      title: titleOf(mode),
      recording,
      code: encodeReplay({ ...recording, speed: 100, practice: false }),
      fromTick,
      ticks,
    };
  });
}

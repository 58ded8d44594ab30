import { roomSetup, seedSetup, stylesOf, type VersionName } from '../../harness/modes';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { Inspection } from '../../src/runs/inspection/inspection';
import type { Recording } from '../../src/runs/run';
import { Timeline } from '../../src/runs/timeline';

/** Long enough for two snapshots. Escape's room has every kind of machine. */
export function flightOf(name: VersionName, untilTick = seconds(22)): Recording {
  const setup = name.mode === 'escape' ? roomSetup(20) : seedSetup(name, 12);
  return fly(setup, stylesOf(setup), { greedy: true, untilTick }).recording();
}

export function inspectionOf({ setup, inputs }: Recording, isOpenEnded = false): Inspection {
  return new Inspection({ setup, inputs: [...inputs], isOpenEnded, edits: [], timeline: new Timeline() });
}

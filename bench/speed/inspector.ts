import { catalog, modeOf, seedSetup, stylesOf } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { finishJob } from '../../src/core/job';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { Inspection } from '../../src/runs/inspection/inspection';
import { surveyRun } from '../../src/runs/inspection/search';
import { SNAPSHOT_TICKS, Timeline } from '../../src/runs/timeline';
import type { Row } from './row';

const LENGTH = seconds(600);

/** Steps back where that costs most: just before each snapshot of a ten-minute run, in each mode that can last so long. */
export async function inspector(): Promise<Row[]> {
  const endless = catalog.modeNames.filter((name) => modeOf(name).info.measure === 'score');
  return endless.map((name) => {
    const setup = seedSetup(name, 12);
    const recording = fly(setup, stylesOf(setup), { untilTick: LENGTH }).recording();
    const timeline = new Timeline();
    finishJob(surveyRun(recording, timeline));
    const inspection = new Inspection({
      setup,
      inputs: [...recording.inputs],
      isOpenEnded: false,
      edits: [],
      timeline,
    });
    const times = [];
    for (let tick = SNAPSHOT_TICKS; tick <= recording.inputs.length; tick += SNAPSHOT_TICKS) {
      inspection.goTo(inspection.endOf(tick));
      const start = performance.now();
      inspection.stepBack();
      times.push(performance.now() - start);
    }
    const worst = Math.max(...times);
    return {
      what: `A step back in ${Math.round(recording.inputs.length / seconds(1))} s of ${catalog.titleOf(name)}`,
      measured: `${percentile(times, 50).toFixed(0)} ms median, ${worst.toFixed(0)} ms at worst`,
      target: '100 ms',
      holds: worst < 100,
    };
  });
}

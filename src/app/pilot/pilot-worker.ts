import type { Snapshot } from '../../components/world/snapshot';
import { GAMES } from '../../games';
import { Catalog } from '../../page/catalog/catalog';
import { findFix } from '../../pilot/find-fix';
import { flyToPart } from '../../pilot/hand-over';
import { fly } from '../../pilot/pilot';
import { type RivalRun, rivalRuns } from '../../pilot/rivals';
import { findWayOut } from '../../pilot/way-out';
import type { Fix } from '../../runs/coach';
import type { Result } from '../../runs/run';
import type { SetupData } from '../../runs/setup/mode';
import { Timeline } from '../../runs/timeline';

const catalog = new Catalog(GAMES);

const QUESTIONS = {
  /** How the pilot does on a level. */
  async fly({ setup }: { setup: SetupData }): Promise<Result> {
    return fly(await catalog.loadSetup(setup), await catalog.loadPilot(setup)).result();
  },

  async flyToPart({ setup: data, number }: { setup: SetupData; number: number }): Promise<ApproachData | null> {
    const [setup, styles] = await Promise.all([catalog.loadSetup(data), catalog.loadPilot(data)]);
    const parts = await setup.info.loadParts?.();
    if (!parts) return null;
    const timeline = new Timeline();
    const flight = flyToPart(setup, styles, parts, number, timeline);
    let step = flight.next();
    for (; !step.done; step = flight.next()) postMessage({ progress: step.value });
    return step.value && { inputs: step.value, snapshots: timeline.snapshots };
  },

  async rivals({ setup: data }: { setup: SetupData }): Promise<RivalRun[]> {
    const { loadPlayer } = catalog.manifest(data.game);
    const [setup, makePlayer, styles] = await Promise.all([
      catalog.loadSetup(data),
      loadPlayer?.(),
      catalog.loadPilot(data),
    ]);
    return makePlayer ? rivalRuns(setup, makePlayer, styles) : [];
  },

  async checkLevel({ setup }: { setup: SetupData }): Promise<unknown> {
    const check = await catalog.manifest(setup.game).loadLevelCheck?.();
    return check?.(await catalog.loadSetup(setup), await catalog.loadPilot(setup));
  },

  async findWayOut(lost: { setup: SetupData; inputs: Uint8Array; snapshots: Snapshot[] }): Promise<WayOutData | null> {
    const recording = { setup: await catalog.loadSetup(lost.setup), inputs: lost.inputs };
    const wayOut = findWayOut(recording, await catalog.loadPilot(lost.setup), new Timeline(lost.snapshots));
    if (!wayOut) return null;
    const { inputs } = wayOut.recording;
    return { inputs, takeoverTick: wayOut.takeoverTick, fix: findFix(lost.inputs, inputs) };
  },
};

export type Questions = typeof QUESTIONS;

interface ApproachData {
  readonly inputs: Uint8Array;
  readonly snapshots: Snapshot[];
}

export interface WayOutData {
  readonly inputs: Uint8Array;
  readonly takeoverTick: number;
  readonly fix: Fix | null;
}

addEventListener('message', ({ data }: MessageEvent<{ question: keyof Questions; about: never }>) => {
  // A rejection alone would not reach the page, which would then wait for ever.
  QUESTIONS[data.question](data.about).then((answer) => postMessage({ answer }), reportError);
});

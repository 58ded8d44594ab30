import type { Monitor } from '../../core/monitor';
import { runInSlices } from '../../platform/slices';
import { encodeReplayJob } from '../../runs/codes/replay-code';
import { linkToMoment } from '../replay/moment-link';
import type { Inspector } from './inspector';

/** A link that opens the inspector on the real run, where it stands now. */
export async function momentLink(inspector: Inspector, pageUrl: string, monitor: Monitor = {}): Promise<string> {
  const { replay, isLive } = inspector.subject;
  const { script, run, systems, next } = inspector.inspection.real;
  const { tick } = run.world;
  const inspect = `&inspect${next > 0 ? `=${systems[next]}` : ''}`;
  const practice = replay.practice || (isLive === true && inspector.hasMoved);
  const encoding = encodeReplayJob({ ...replay, inputs: Uint8Array.from(script.inputs), practice });
  return linkToMoment(pageUrl, (await runInSlices(encoding, monitor)).code, tick, inspect);
}

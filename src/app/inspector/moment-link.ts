import type { Monitor } from '../../core/monitor';
import { Refusal } from '../../core/refusal';
import { secondsOf } from '../../page/address';
import { runInSlices } from '../../platform/slices';
import { encodeReplayJob } from '../../runs/codes/replay-code';
import { replayLink } from '../../runs/codes/replay-link';
import type { Inspector } from './inspector';

/** A link that opens the inspector on the real run, where it stands now. */
export async function momentLink(inspector: Inspector, pageUrl: string, monitor: Monitor = {}): Promise<string> {
  const { replay, isLive } = inspector.subject;
  const { script, run, systems, next } = inspector.inspection.real;
  const time = secondsOf(run.world.tick);
  const query = `?t=${time}&inspect${next > 0 ? `=${systems[next]}` : ''}`;
  const practice = replay.practice || (isLive === true && inspector.hasMoved);
  const encoding = encodeReplayJob({ ...replay, inputs: Uint8Array.from(script.inputs), practice });
  const link = replayLink(pageUrl, (await runInSlices(encoding, monitor)).code);
  if (!link) throw new Refusal(`This run is too long for a link. Send its file, and say that the moment is ${time} s.`);
  return link.replace('#', `${query}#`);
}

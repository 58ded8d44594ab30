import type { Needs } from '../../page/services';
import type { Replay } from '../../runs/codes/replay-code';
import type { Timeline } from '../../runs/timeline';

export type InspectorNeeds = Needs<'catalog' | 'settings' | 'notices' | 'navigation' | 'sharing' | 'stage' | 'visit'>;

/** A run, as its screen hands it to the inspector. */
export interface Subject {
  readonly replay: Replay;
  /** Where the inspector opens. */
  readonly tick: number;
  readonly timeline: Timeline;
  /** Whether it is still being played, and so goes on past its inputs. */
  readonly isLive?: boolean;
  /** Called at the first step in time. */
  onMove?(): void;
  /** Called on closing, if there was such a step, with the real run's inputs up to where it was left. */
  onLeave?(inputs: Uint8Array): void;
}

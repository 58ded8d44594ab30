import { clamp } from '../../core/units';

const FULL_DETAIL = 2;
const FRAMES_JUDGED = 60;
const LATE_FRAMES_ALLOWED = 6;
/** A frame longer than this has missed its turn, on a screen of 60 and of 30 frames a second. */
const LATE_MS = { at60: 24, at30: 38 };
/** After this many frames on time, whatever slowed the machine has probably passed. */
const FRAMES_TO_RECOVER = 1800;

/** Thins the scenery when too many frames come late, and brings it back when they no longer do. */
export class DetailGovernor {
  /** 2 for all of the scenery, down to 0 for none that moves. */
  detail = FULL_DETAIL;
  private readonly frameMs: number[] = [];
  private framesOnTime = 0;

  noteFrame(elapsedMs: number): void {
    if (this.frameMs.push(elapsedMs) < FRAMES_JUDGED) return;
    this.framesOnTime += FRAMES_JUDGED;
    const step = isStruggling(this.frameMs.splice(0)) ? -1 : Math.floor(this.framesOnTime / FRAMES_TO_RECOVER);
    if (step !== 0) this.framesOnTime = 0;
    this.detail = clamp(this.detail + step, 0, FULL_DETAIL);
  }

  reset(): void {
    this.detail = FULL_DETAIL;
    this.frameMs.length = 0;
  }
}

/**
 * A phone that is saving power gives 30 frames a second on purpose, and may start or stop doing so at any
 * time. Its long frames are all of one length and come in an unbroken stretch, which a struggling machine's don't.
 */
function isStruggling(frameMs: readonly number[]): boolean {
  const isLong = (ms: number): boolean => ms > LATE_MS.at60;
  const stretch = frameMs.slice(frameMs.findIndex(isLong), frameMs.findLastIndex(isLong) + 1);
  const longFrames = stretch.filter(isLong).length;
  const isCappedAt30 = stretch.length - longFrames <= LATE_FRAMES_ALLOWED;
  return (isCappedAt30 ? stretch.filter((ms) => ms > LATE_MS.at30).length : longFrames) > LATE_FRAMES_ALLOWED;
}

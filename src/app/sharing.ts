import { writeCourse } from '../courses/write-course';
import { titleOf } from '../games/catalog';
import { seededCourse } from '../games/flappy-block/seeded-walls';
import type { Setup } from '../games/mode';
import { copyText, saveFile } from '../platform/files';
import { describeResult } from '../records/ranking';
import { recordingOf } from '../records/recording-of';
import type { StoredRun } from '../records/stored-run';
import { encodeReplay, type Replay } from '../runs/replay-code';
import { replayFile, replayLink } from '../runs/replay-link';
import type { CodeRoute } from './address';
import type { Arcade } from './arcade';

export type { Replay };

export async function replayOf({ store }: Arcade, run: StoredRun): Promise<Replay> {
  const course = run.courseId ? await store.course(run.courseId) : null;
  return { ...recordingOf(run, course), speed: run.speed, practice: run.origin === 'practice' };
}

export function open({ shell }: Arcade, kind: CodeRoute['kind'], replay: Replay): void {
  shell.host.go({ kind, code: encodeReplay(replay) });
}

export function copyLink(arcade: Arcade, replay: Replay): Promise<void> {
  return copyWithLink(arcade, replay, '', 'Link copied');
}

export function copyDaily(arcade: Arcade, replay: Replay, run: StoredRun, day: string): Promise<void> {
  const speed = run.speed < 100 ? ` at ${run.speed}% speed` : '';
  const text = `Freefall Arcade daily, ${day}\n${titleOf(run)}: ${describeResult(run)}${speed}\n`;
  return copyWithLink(arcade, replay, text, 'Result copied');
}

export function saveReplay(replay: Replay): void {
  const { name, text } = replayFile(replay, encodeReplay(replay));
  saveFile(name, text);
}

export function saveCourse({ course, seed }: Pick<Setup, 'course' | 'seed'>): void {
  const saved = course ?? seededCourse(seed);
  const name = saved.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  saveFile(`${name || 'course'}.csv`, writeCourse(saved));
}

async function copyWithLink({ shell }: Arcade, replay: Replay, lead: string, done: string): Promise<void> {
  const link = replayLink(location.origin + location.pathname, encodeReplay(replay));
  if (link === null) {
    saveReplay(replay);
    shell.warn('This run is too long for a link, so it was saved as a file. A friend can drop that on the page.');
  } else if (await copyText(lead + link)) {
    shell.tell(done);
  } else {
    shell.warn("The browser won't let the page copy. Copy this yourself:", lead + link);
  }
}

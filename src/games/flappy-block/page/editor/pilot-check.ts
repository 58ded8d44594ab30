import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { counted } from '../../../../core/format';
import type { EditorNeeds } from '../../../../page/catalog/game-page';
import type { Wall } from '../../courses/course';
import type { PilotReport } from '../../editor/check-course';
import type { Editor } from './editor';

/** The pilot waits this long for the next edit, so that a drag or a held key starts no worker. */
const SETTLE_MS = 250;

export type Check = PilotReport | 'flying' | 'failed';

/** The pilot's report on the walls as they stand. An edit withdraws it at once, and stops the search under way. */
export function checkInBackground(
  editor: Editor,
  { checkLevel }: Pick<EditorNeeds, 'checkLevel'>,
  until: AbortSignal,
): ReadonlySignal<Check> {
  const latest = signal<{ readonly walls: readonly Wall[]; readonly check: Check } | null>(null);
  const stop = effect(() => {
    const walls = editor.walls.value;
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      // The report is that of `checkCourse`, which the manifest names.
      const check = (await checkLevel(editor.setup.peek(), asking.signal).catch(() => 'failed')) as Check;
      if (!asking.signal.aborted) latest.value = { walls, check };
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  });
  until.addEventListener('abort', stop);
  return computed(() => (latest.value?.walls === editor.walls.value ? latest.value.check : 'flying'));
}

export function reportIn(check: Check): PilotReport | null {
  return typeof check === 'string' ? null : check;
}

export function describeCheck(check: Check): string {
  if (check === 'flying') return 'The computer is trying it…';
  if (check === 'failed') return "The computer couldn't try it.";
  const { blockedAt, missedBones } = check;
  const walls = blockedAt === null ? 'The computer can finish it' : `The computer can't pass wall ${blockedAt + 1}`;
  if (missedBones.length === 0) return `${walls}.`;
  const bones = missedBones.length === 1 ? 'the bone at' : `${counted(missedBones.length, 'bone')}, from`;
  return `${walls}, ${blockedAt === null ? "but can't" : 'or'} reach ${bones} wall ${missedBones[0] + 1}.`;
}

import type { Monitor } from '../../../../core/monitor';
import { isReceived } from '../../../../page/sharing/receive-level';
import type { RunStore } from '../../../../platform/storage/run-store';
import { writesOf } from '../../../../platform/storage/write-items';
import type { Holdings } from '../../../../records/collections';
import { hasEdits, originalId, type StoredDraft } from '../../../../records/draft-collection';
import type { StoredRun } from '../../../../records/stored-run';
import type { Level } from '../../../../runs/setup/level';
import type { Course, Wall } from '../../courses/course';
import { COURSES, courseLevel, courseOf } from '../../courses/course-levels';
import { courseId } from '../../courses/wall-fields';
import { COURSE_MODE } from '../routes';
import { changed, type Draft, draftOf, newDraft, ownRevisions, rankedWin, revised } from './draft';

/** A date further ahead than this was made by a wrong clock. */
const CLOCK_DRIFT_MS = 60_000;

/** All that goes when a draft is deleted. */
export type Belongings = Pick<Holdings, 'entries' | 'levels' | 'runs'>;

/** The player's courses. Each method rejects with a Refusal where storage is refused. */
export class Library {
  constructor(readonly store: RunStore) {}

  /** The latest first. One that only a later release can read is left out, and left alone. */
  async drafts(): Promise<Draft[]> {
    const [stored, levels] = await Promise.all([this.storedDrafts(), this.store.levels(COURSES.name)]);
    const claimed = new Set<Level['id']>(stored.flatMap(({ revisions }) => revisions));
    const unclaimed = levels.filter(({ id }) => !claimed.has(id));
    const drafts = [...stored.flatMap((draft) => readDraft(draft) ?? []), ...draftsOfLevels(unclaimed)];
    const latestTrueDate = Date.now() + CLOCK_DRIFT_MS;
    const dateOf = ({ date }: Draft): number => (date > latestTrueDate ? 0 : date);
    return drafts.sort((a, b) => dateOf(b) - dateOf(a));
  }

  /**
   * Null unless the draft has changed in storage: another tab has gone on from it, or edited it at the same time, so
   * that this version is kept under a new id.
   */
  async newerThan(draft: Draft): Promise<Draft | null> {
    const versions = await this.store.items.versions('entries', originalId(draft));
    const heirs = versions.filter((version) => hasEdits(version, draft));
    const stored = heirs.find(({ id }) => id === draft.id) ?? heirs.at(0);
    if (!stored) return null;
    if (!hasEdits(draft, stored)) return readDraft(stored);
    const { id, revisions, date, win } = stored;
    return id !== draft.id || date > draft.date ? { ...draft, id, revisions, date, win } : null;
  }

  /** It is safe as soon as this returns. A revision is stored as a level too, under its present name, with its win. */
  save(draft: Draft): Promise<void> {
    const level = courseLevel(draft.course);
    const isRevision = draft.revisions.includes(String(level.id));
    const win = isRevision && rankedWin(draft);
    return this.store.items.write([
      ...(isRevision ? [{ name: 'levels' as const, item: level, replaces: true }] : []),
      { name: 'entries', item: writeDraft(draft, level) },
      ...(win ? [{ name: 'runs' as const, item: win }] : []),
    ]);
  }

  /**
   * An edit of one of the player's own courses is its next revision, and any other file is a new course. Walls that
   * are here already change nothing: those of an earlier revision give a draft that isn't saved.
   */
  async addFromFile(course: Course): Promise<Draft> {
    const drafts = await this.drafts();
    const [same, id] = [draftOf(drafts, course), courseId(course)];
    if (!same && drafts.some(({ revisions }) => revisions.includes(id))) return newDraft(course);
    const earlier = same ?? drafts.find((draft) => !isReceived(draft) && isEditOf(draft.course, course));
    // It may never have been played, and must not be lost.
    const kept = revised(earlier ?? newDraft(course));
    await this.save(kept);
    if (same || !earlier) return kept;
    const draft = revised(changed(kept, { course }));
    await this.save(draft);
    return draft;
  }

  /** One revision's walls, under the name that they last had. Null if they can't be read. */
  async revision(id: string): Promise<Course | null> {
    const level = await this.store.level({ kind: COURSES.name, id });
    return level && readableCourse(level);
  }

  /** The ranked runs on one revision, at every speed. */
  runsOn(id: string): Promise<StoredRun[]> {
    return this.store.runsOnLevel(COURSE_MODE, { kind: COURSES.name, id });
  }

  /** Those of some revisions that a ranked run has won. */
  async wonAmong(ids: readonly string[]): Promise<string[]> {
    const runs = await Promise.all(ids.map((id) => this.runsOn(id)));
    return ids.filter((_, index) => runs[index].some(({ result }) => result.outcome === 'won'));
  }

  /** With its practice runs, which are in no index, so every stored run is read. */
  async belongingsOf(draft: Draft, monitor?: Monitor): Promise<Belongings> {
    const stored = await this.storedDrafts();
    const own = ownRevisions(draft, stored);
    const isOnIt = ({ level }: StoredRun): boolean => level.kind === COURSES.name && own.includes(String(level.id));
    const levels = await Promise.all(own.map((id) => this.store.level({ kind: COURSES.name, id })));
    return {
      entries: stored.filter(({ id }) => id === draft.id),
      levels: levels.filter((level) => level !== null),
      runs: await this.store.items.search('runs', isOnIt, monitor),
    };
  }

  remove(belongings: Belongings): Promise<void> {
    return this.store.items.remove(belongings);
  }

  /** Through the journal only if the database won't have them, since there may be thousands of runs. */
  async restore(belongings: Belongings): Promise<void> {
    const { items } = this.store;
    await items.merge(belongings).catch(() => items.write(writesOf(belongings)));
  }

  private async storedDrafts(): Promise<StoredDraft[]> {
    return (await this.store.items.all('entries')).filter(({ kind }) => kind === COURSES.name);
  }
}

function readDraft({ id, draft, edits, revisions, date, win }: StoredDraft): Draft | null {
  const level = COURSES.decode(draft);
  return level && { id, course: courseOf(level), edits, revisions, date, win };
}

function writeDraft({ id, edits, revisions, date, win }: Draft, level: Level): StoredDraft {
  return { id, kind: COURSES.name, draft: COURSES.encode(level), edits, revisions, date, win };
}

/** Courses stored without a draft, as the first release's all were. */
function draftsOfLevels(levels: readonly Level[]): Draft[] {
  const drafts: Draft[] = [];
  for (const level of levels) {
    const course = readableCourse(level);
    if (!course) continue;
    const index = drafts.findIndex((draft) => isEditOf(draft.course, course));
    const revisions = [...(drafts[index]?.revisions ?? []), String(level.id)];
    // Each level counts as an edit, so that a browser with more of them is ahead of one with fewer.
    const edits = Object.fromEntries(revisions.map((id) => [id, 1]));
    drafts[index < 0 ? drafts.length : index] = { ...newDraft(course, revisions[0]), edits, revisions };
  }
  return drafts;
}

/** Many files are called "course", so half of the shorter one's gaps must match too, counting from either end. */
function isEditOf({ name, walls }: Course, other: Course): boolean {
  const shift = other.walls.length - walls.length;
  const isKept = ({ gap }: Wall, index: number): boolean =>
    gap === other.walls[index]?.gap || gap === other.walls[index + shift]?.gap;
  return name === other.name && 2 * walls.filter(isKept).length >= Math.min(walls.length, other.walls.length);
}

function readableCourse({ id, content }: Level): Course | null {
  try {
    return courseOf(COURSES.resolve(id, content));
  } catch {
    return null;
  }
}

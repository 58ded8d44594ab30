import type { Monitor } from '../../../../core/monitor';
import type { RunStore } from '../../../../platform/storage/run-store';
import type { LevelEntry } from '../../../../records/entry-collection';
import { storedLevelId } from '../../../../records/level-collection';
import type { StoredRun } from '../../../../records/stored-run';
import type { Level } from '../../../../runs/setup/level';
import type { Course } from '../../courses/course';
import { COURSES, courseLevel, courseOf } from '../../courses/course-levels';
import { courseId } from '../../courses/wall-fields';
import { COURSE_MODE } from '../routes';

/** One row of Your courses. Its `date` is 0 if it has never been saved as an entry. */
export interface CourseEntry extends Omit<LevelEntry, 'kind' | 'draft'> {
  readonly course: Course;
}

/** All that goes when an entry is deleted. */
export interface Belongings {
  readonly entries: readonly LevelEntry[];
  readonly levels: readonly Level[];
  readonly runs: readonly StoredRun[];
}

export function newEntry(course: Course): CourseEntry {
  const id = crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');
  return { id, course, revisions: [], date: 0, win: null };
}

/** An entry changed now. Its date always rises, even if the clock is set back, so that other tabs follow it. */
export function changed(entry: CourseEntry, change: Partial<CourseEntry> = {}): CourseEntry {
  return { ...entry, ...change, date: Math.max(Date.now(), entry.date + 1) };
}

/** The entry with its course, as it stands, as its newest revision. */
export function revised(entry: CourseEntry): CourseEntry {
  const id = courseId(entry.course);
  if (entry.revisions.at(-1) === id && entry.date > 0) return entry;
  return changed(entry, { revisions: [...entry.revisions.filter((other) => other !== id), id] });
}

/** The player's courses. Each method rejects with a Refusal where storage is refused. */
export class Library {
  constructor(readonly store: RunStore) {}

  /** The latest first. One that only a later release can read is left out, and left alone. */
  async entries(): Promise<CourseEntry[]> {
    const [stored, levels] = await Promise.all([this.storedEntries(), this.store.levels(COURSES.name)]);
    const claimed = new Set<Level['id']>(stored.flatMap(({ revisions }) => revisions));
    const unclaimed = levels.filter(({ id }) => !claimed.has(id));
    return [...stored.flatMap((entry) => readEntry(entry) ?? []), ...entriesOfLevels(unclaimed)].sort(
      (a, b) => b.date - a.date,
    );
  }

  /** Null unless it is stored with a later date than `entry`, as after an edit in another tab. */
  async newerThan(entry: CourseEntry): Promise<CourseEntry | null> {
    const stored = await this.store.items.get('entries', entry.id);
    return stored && stored.date > entry.date ? readEntry(stored) : null;
  }

  /** It is safe as soon as this returns. A course that is a revision is stored as a level too, under its present name. */
  save(entry: CourseEntry): Promise<void> {
    const level = courseLevel(entry.course);
    const levels = entry.revisions.includes(String(level.id)) ? [level] : [];
    return this.store.items.write([
      ...levels.map((item) => ({ name: 'levels' as const, item, replaces: true })),
      { name: 'entries', item: writeEntry(entry, level), replaces: true },
    ]);
  }

  /** A friend's course is an entry of its own, unless it is here already. */
  async addFromLink(course: Course): Promise<void> {
    const id = courseId(course);
    const isKnown = (entry: CourseEntry): boolean => entry.revisions.includes(id) || courseId(entry.course) === id;
    if (!(await this.entries()).some(isKnown)) await this.save(revised(newEntry(course)));
  }

  /** A file with the name or the walls of an entry is that entry's next revision. */
  async addFromFile(course: Course): Promise<CourseEntry> {
    const entries = await this.entries();
    const id = courseId(course);
    const earlier =
      entries.find((entry) => courseId(entry.course) === id) ??
      entries.find((entry) => entry.course.name === course.name);
    // Its draft may never have been played, and must not be lost.
    const kept = earlier && revised(earlier);
    if (kept) await this.save(kept);
    const entry = revised(kept ? changed(kept, { course }) : newEntry(course));
    await this.save(entry);
    return entry;
  }

  /** The ranked runs on one revision, at every speed. */
  runsOn(id: string): Promise<StoredRun[]> {
    return this.store.runsOnLevel(COURSE_MODE, { kind: COURSES.name, id });
  }

  /** Those of some revisions that a ranked run has won. */
  async wonAmong(ids: readonly string[]): Promise<string[]> {
    const runs = await Promise.all(ids.map((id) => this.runsOn(id)));
    return ids.filter((_, place) => runs[place].some(({ result }) => result.outcome === 'won'));
  }

  /** With its practice runs, which are in no index, so every stored run is read. */
  async belongingsOf(entry: CourseEntry, monitor?: Monitor): Promise<Belongings> {
    const own = ownRevisions(entry, await this.storedEntries());
    const isOnIt = ({ level }: StoredRun): boolean => level.kind === COURSES.name && own.includes(String(level.id));
    const runs = await this.store.items.search('runs', isOnIt, monitor);
    return { ...(await this.rankedBelongingsOf(entry)), runs };
  }

  /** Without its practice runs, which is quick enough for every row of a list. */
  async rankedBelongingsOf(entry: CourseEntry): Promise<Belongings> {
    const stored = await this.storedEntries();
    const own = ownRevisions(entry, stored);
    const levels = await Promise.all(own.map((id) => this.store.level({ kind: COURSES.name, id })));
    const runs = await Promise.all(own.map((id) => this.runsOn(id)));
    return {
      entries: stored.filter(({ id }) => id === entry.id),
      levels: levels.filter((level) => level !== null),
      runs: runs.flat(),
    };
  }

  /** In this order, whatever is left after a failure is still listed, and can be deleted again. */
  async remove({ entries, levels, runs }: Belongings): Promise<void> {
    const { items } = this.store;
    const idsOf = (list: readonly { readonly id: string }[]): string[] => list.map(({ id }) => id);
    await items.remove('runs', idsOf(runs));
    await items.remove('levels', levels.map(storedLevelId));
    await items.remove('entries', idsOf(entries));
  }

  async restore(belongings: Belongings): Promise<void> {
    await this.store.items.merge(belongings);
  }

  private async storedEntries(): Promise<LevelEntry[]> {
    return (await this.store.items.all('entries')).filter(({ kind }) => kind === COURSES.name);
  }
}

/** A revision that another entry also has stays with that one, and so do its runs. */
function ownRevisions(entry: CourseEntry, stored: readonly LevelEntry[]): string[] {
  const shared = stored.flatMap(({ id, revisions }) => (id === entry.id ? [] : revisions));
  return entry.revisions.filter((id) => !shared.includes(id));
}

function readEntry({ id, draft, revisions, date, win }: LevelEntry): CourseEntry | null {
  const level = COURSES.decode(draft);
  return level && { id, course: courseOf(level), revisions, date, win };
}

function writeEntry({ id, revisions, date, win }: CourseEntry, level: Level): LevelEntry {
  return { id, kind: COURSES.name, draft: COURSES.encode(level), revisions, date, win };
}

/** Courses stored without an entry, as the first release's all were. Those of one name are edits of one file. */
function entriesOfLevels(levels: readonly Level[]): CourseEntry[] {
  const byName = new Map<string, CourseEntry>();
  for (const level of levels) {
    const course = readableCourse(level);
    if (!course) continue;
    const earlier = byName.get(course.name) ?? { id: String(level.id), revisions: [], date: 0, win: null };
    byName.set(course.name, { ...earlier, course, revisions: [...earlier.revisions, String(level.id)] });
  }
  return [...byName.values()];
}

function readableCourse({ id, content }: Level): Course | null {
  try {
    return courseOf(COURSES.resolve(id, content));
  } catch {
    return null;
  }
}

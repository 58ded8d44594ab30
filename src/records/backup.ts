import * as v from 'valibot';
import { contentId } from '../core/hash';
import { Refusal } from '../core/refusal';
import { decodeText } from '../core/text-file';
import { type Course, courseId } from '../courses/course';
import { SETTING_SCHEMAS, type Settings } from './settings';
import { CourseSchema } from './stored-course';
import { type StoredRun, StoredRunSchema } from './stored-run';

export interface Backup {
  readonly runs: readonly StoredRun[];
  readonly courses: readonly Course[];
  /** Only those that the player chose. */
  readonly settings: Partial<Settings>;
}

const LIMIT_MEGABYTES = 128;
export const BACKUP_LIMIT_BYTES = LIMIT_MEGABYTES * 1024 * 1024;

const KIND = 'Freefall Arcade backup';
const FORMAT = 1;

const SettingsSchema = v.partial(v.object(SETTING_SCHEMAS));
const HeadSchema = v.object({ kind: v.literal(KIND), format: v.optional(v.unknown()) });
const BackupSchema = v.object({
  format: v.literal(FORMAT),
  check: v.string(),
  settings: SettingsSchema,
  courses: v.array(CourseSchema),
  runs: v.array(StoredRunSchema),
});

/** JSON, with a line for each run and course. */
export function writeBackup(backup: Backup): string {
  const listOf = (items: readonly object[]): string => `[${items.map((item) => `\n${JSON.stringify(item)}`)}\n]`;
  const fields = [
    `"kind": "${KIND}"`,
    `"format": ${FORMAT}`,
    `"check": "${checkOf(backup)}"`,
    `"settings": ${JSON.stringify(backup.settings)}`,
    `"courses": ${listOf(backup.courses)}`,
    `"runs": ${listOf(backup.runs)}`,
  ];
  return `{\n${fields.join(',\n')}\n}\n`.replace(/[\u007F-\uFFFF]/g, escaped);
}

/** A file of plain ASCII survives being saved again in any encoding. */
function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Gives the whole backup or refuses the whole file. */
export function readBackup(bytes: Uint8Array): Backup {
  if (bytes.length > BACKUP_LIMIT_BYTES)
    throw refusal(`This file is over the ${LIMIT_MEGABYTES} MB limit for a backup`);
  const data = parseJson(textOf(bytes));
  if (!v.is(HeadSchema, data)) throw wrongKind();
  if (typeof data.format === 'number' && data.format > FORMAT) {
    throw refusal('This backup is from a newer Freefall Arcade: update to open it');
  }
  const parsed = v.safeParse(BackupSchema, data, { abortEarly: true });
  if (!parsed.success) throw refusal(describeFault(parsed.issues[0]));
  const { runs, courses, settings, check } = parsed.output;
  const backup = { runs, courses, settings };
  if (check !== checkOf(backup)) throw refusal('This backup has been altered since it was saved');
  return backup;
}

/** Covers the content and not its spelling, so a file that was re-indented or had its keys sorted still passes. */
function checkOf({ runs, courses, settings }: Backup): string {
  const namedCourses = courses.map((course) => [courseId(course), course.name]);
  const content = [runs.map(({ id }) => id), namedCourses, v.parse(SettingsSchema, settings)];
  return contentId(JSON.stringify(content).normalize());
}

function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    throw wrongKind();
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw text.includes(KIND) ? refusal('This backup is damaged or cut off: it is not complete JSON') : wrongKind();
  }
}

function describeFault({ type, path }: v.BaseIssue<unknown>): string {
  const [section, item, field] = path?.map(({ key }) => key) ?? [];
  if (typeof item !== 'number') return `This backup is damaged in its "${[section, item].filter(Boolean).join(': ')}"`;
  const place = `${section === 'runs' ? 'run' : 'course'} ${item + 1}`;
  if (field) return `This backup is damaged in the "${field}" of ${place}`;
  return type === 'check' ? `This backup has been altered in ${place}` : `This backup is damaged in ${place}`;
}

function wrongKind(): Refusal {
  return refusal("This file isn't a Freefall Arcade backup");
}

function refusal(cause: string): Refusal {
  return new Refusal(`${cause}. Nothing was imported.`);
}

import * as v from 'valibot';
import type { Job } from '../../core/job';
import { getOrMake } from '../../core/maps';
import { Refusal } from '../../core/refusal';
import { FromNewerArcade } from '../../runs/codes/newer-arcade';
import type { ModeSource } from '../../runs/setup/mode';
import { type Fault, readFields, type Sealed, unseal } from '../collection';
import { COLLECTION_NAMES, collectionOf, holdingsFrom, isCollectionName } from '../collections';
import { check1, LISTS_1, readEntry1 } from '../released/backup-1';
import { BACKUP_FORMAT, type Backup, checkOf, type EntryReading } from './format';
import { type JsonEntry, JsonSplitter } from './json-splitter';
import { BACKUP_KIND } from './recognise';

const KindSchema = v.looseObject({ kind: v.literal(BACKUP_KIND) });
const HeadSchema = v.object({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  check: v.string(),
  settings: v.record(v.string(), v.unknown()),
});

export const NOT_A_BACKUP = "This file isn't a Freefall Arcade backup";
const NOT_JSON = 'This backup is damaged or cut off: it is not complete JSON';

/** Reads the text of a backup of any format, piece by piece. It gives the whole backup, or refuses the whole file. */
export class BackupReader {
  private readonly splitter = new JsonSplitter();
  /** By collection. */
  private readonly items = new Map<string, object[]>();
  /** By the file's own lists. */
  private readonly stamps = new Map<string, string[]>();
  /** Held until the end, where the file may turn out to be of a later format or no backup at all. */
  private firstRefusal: Refusal | null = null;

  constructor(private readonly modes: ModeSource) {}

  push(text: string): void {
    for (const entry of this.splitter.push(text)) this.firstRefusal ??= this.take(entry);
  }

  *finish(): Job<Backup> {
    const { outline } = this.splitter;
    const document = parseJson(outline);
    if (document === undefined && outline.includes(BACKUP_KIND)) throw new Refusal(NOT_JSON);
    if (!v.is(KindSchema, document)) throw new Refusal(NOT_A_BACKUP);
    if (typeof document.format === 'number' && document.format > BACKUP_FORMAT) {
      throw new FromNewerArcade(`This backup is in format ${document.format}`);
    }
    const head = readFields(HeadSchema, document);
    if ('fault' in head) throw new Refusal(`This backup is damaged in its "${head.field}"`);
    if (this.firstRefusal) throw this.firstRefusal;

    const { format, check, settings } = head.item;
    const stampsOf = (list: string): readonly string[] => this.stamps.get(list) ?? [];
    const ownLists: readonly string[] = format === 1 ? LISTS_1 : COLLECTION_NAMES;
    for (const list of new Set([...ownLists, ...this.stamps.keys()])) {
      // Anything but an object in a list has stayed in the outline, and makes it longer than the entries read.
      const listed = document[list] ?? [];
      const isWhole = ownLists.includes(list) && Array.isArray(listed) && listed.length === stampsOf(list).length;
      if (!isWhole) throw new Refusal(`This backup is damaged in its "${list}"`);
    }
    if (check !== (yield* (format === 1 ? check1 : checkOf)(settings, stampsOf))) {
      throw new Refusal('This backup has been altered since it was saved');
    }
    return { holdings: holdingsFrom((name) => this.items.get(name) ?? []), settings };
  }

  private take({ list, json }: JsonEntry): Refusal | null {
    const entry = parseJson(json);
    if (!entry) return new Refusal(NOT_JSON);
    const reading = readEntry1(list, entry, this.modes) ?? readEntry(list, entry, this.modes);
    if (!reading) return null;
    const stamps = getOrMake(this.stamps, list, () => []);
    if ('fault' in reading) return refusalFor(reading, `${reading.noun} ${stamps.length + 1}`);
    stamps.push(reading.stamp);
    getOrMake(this.items, reading.name, () => []).push(reading.item);
    return null;
  }
}

/** Null for an entry of a list that isn't ours. */
function readEntry(list: string, entry: object, modes: ModeSource): EntryReading | null {
  if (!isCollectionName(list)) return null;
  const collection = collectionOf(list);
  const reading = unseal(collection, entry, modes);
  if ('fault' in reading) return { ...reading, noun: collection.noun };
  return { name: list, item: reading.item, stamp: (entry as Sealed).check };
}

function refusalFor({ fault, field }: Fault, where: string): Refusal {
  if (fault === 'newer') return new FromNewerArcade(`This backup has something new in ${where}`);
  if (fault === 'altered') return new Refusal(`This backup has been altered in ${where}`);
  return new Refusal(`This backup is damaged in ${field ? `the "${field}" of ` : ''}${where}`);
}

function parseJson(text: string): object | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

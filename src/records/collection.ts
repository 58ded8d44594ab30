import * as v from 'valibot';
import type { ModeSource } from '../runs/setup/mode';
import { checksumOf } from './checksum';

/** A key in an index. Arrays sort by their first part, then by their second, and so on. */
export type Key = number | string | Key[];

/** One sort of thing that the arcade keeps: in the database, in the journal and in backups. */
export interface Collection<Item> {
  /** For messages, as in "damaged in run 3". */
  readonly noun: string;
  /** Gives defaults for the fields that older items lack. An item is plain JSON, with no field called `check`. */
  readonly schema: v.GenericSchema<unknown, Item>;
  /** An index leaves out the items that have no key for it. */
  readonly indexes?: Readonly<Record<string, (item: Item, modes: ModeSource) => Key | undefined>>;
  /** The same for all versions of one thing. */
  idOf(item: Item): string;
  /** False for an item that only a later release can use. */
  isKnown?(item: Item, modes: ModeSource): boolean;
  /** What to keep of two items with one id, whichever came first, or null to keep both. Without it, `kept` stays. */
  merge?(kept: Item, incoming: Item): Item | null;
  /** Makes an item distinct from the versions that it is kept beside. */
  beside?(kept: readonly Item[], incoming: Item): Item;
}

/** An item as it is written anywhere: with a checksum of all its fields. */
export interface Sealed {
  readonly check: string;
}

/** Why something written can't be read, and the field at fault if one is. */
export interface Fault {
  readonly fault: 'damaged' | 'altered' | 'newer';
  readonly field?: string;
}

export type Reading<Item> = { readonly item: Item } | Fault;

/** The versions of one thing once another has come in. Those that were there keep their order. */
export function takeIn<Item>(
  collection: Collection<Item>,
  kept: readonly Item[],
  incoming: Item,
  replaces = false,
): Item[] {
  for (const [index, version] of kept.entries()) {
    const merged = replaces ? incoming : collection.merge ? collection.merge(version, incoming) : version;
    if (merged) return kept.with(index, merged);
  }
  return [...kept, collection.beside?.(kept, incoming) ?? incoming];
}

export function seal(item: object): Sealed {
  return { ...item, check: checksumOf(item) };
}

/** The checksum covers the item as it was written, so a field that a later schema adds doesn't upset it. */
export function unseal<Item>(collection: Collection<Item>, written: unknown, modes: ModeSource): Reading<Item> {
  if (!v.is(v.looseObject({ check: v.string() }), written)) return { fault: 'damaged' };
  const { check, ...fields } = written;
  const reading = readFields(collection.schema, fields);
  if ('fault' in reading) return reading;
  if (check !== checksumOf(fields)) return { fault: 'altered' };
  return collection.isKnown?.(reading.item, modes) === false ? { fault: 'newer' } : reading;
}

export function readFields<Item>(schema: v.GenericSchema<unknown, Item>, fields: unknown): Reading<Item> {
  const parsed = v.safeParse(schema, fields, { abortEarly: true });
  if (parsed.success) return { item: parsed.output };
  const key = parsed.issues[0].path?.[0].key;
  return { fault: 'damaged', field: typeof key === 'string' ? key : undefined };
}

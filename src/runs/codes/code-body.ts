import * as v from 'valibot';
import { type Mode, type Setup, setupOf } from '../setup/mode';
import type { Envelope } from './envelope';

// Inside its envelope, a code is one line of JSON, the head, followed by any number of bytes, the tail.

const LINE_FEED = 10;

export function joinBody(head: unknown, tail: readonly Uint8Array[] = []): Uint8Array {
  const parts = [new TextEncoder().encode(`${JSON.stringify(head)}\n`), ...tail];
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let written = 0;
  for (const part of parts) {
    bytes.set(part, written);
    written += part.length;
  }
  return bytes;
}

/** Refuses a head that doesn't fit the schema as a damaged code. */
export function splitBody<Head>(
  envelope: Envelope,
  schema: v.GenericSchema<unknown, Head>,
  bytes: Uint8Array,
): { head: Head; tail: Uint8Array } {
  const tailAt = bytes.indexOf(LINE_FEED) + 1;
  const json = new TextDecoder().decode(bytes.subarray(0, tailAt));
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json, { abortEarly: true });
  if (!head.success) throw envelope.damaged();
  return { head: head.output, tail: bytes.subarray(tailAt) };
}

/** Null if none of the mode's kinds of level can read the JSON. */
export function decodeLevel(mode: Mode, json: unknown): Setup | null {
  const level = mode.ruleset.levelKinds.map((kind) => kind.decode(json)).find((decoded) => decoded !== null);
  return level ? setupOf(mode, level) : null;
}

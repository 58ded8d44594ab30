import { contentId, hashText } from '../core/hash';
import type { Job } from '../core/job';

/** Covers the content and not its spelling: the order of keys and the form of accents make no difference. */
export function checksumOf(value: unknown): string {
  return contentId(JSON.stringify(value, withSortedKeys).normalize());
}

/** `contentId` of the parts joined, for a text too long to hash in one go. */
export function* contentIdOfParts(parts: readonly string[]): Job<string> {
  let hashes = [1, 2];
  for (const [index, part] of parts.entries()) {
    hashes = hashes.map((hash) => hashText(part, hash));
    yield index / parts.length;
  }
  return hashes.map((hash) => hash.toString(16).padStart(8, '0')).join('');
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

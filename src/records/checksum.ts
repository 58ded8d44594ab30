import { contentId, hashText, hexOf } from '../core/hash';
import type { Job } from '../core/job';

/** Covers the content and not its spelling: the order of keys and the form of accents make no difference. */
export function checksumOf(value: unknown): string {
  return contentId(JSON.stringify(withSortedKeys(value)).normalize());
}

/** `contentId` of the parts joined, for a text too long to hash in one go. */
export function* contentIdOfParts(parts: readonly string[]): Job<string> {
  let hashes = [1, 2];
  for (const [index, part] of parts.entries()) {
    hashes = hashes.map((hash) => hashText(part, hash));
    yield index / parts.length;
  }
  return hashes.map(hexOf).join('');
}

/** A copy, since a replacer makes `JSON.stringify` several times slower on a long course. */
function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(fields.map(([key, field]) => [key, withSortedKeys(field)]));
}

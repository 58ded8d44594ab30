const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Folds a number into a 32-bit hash, so that neighbouring inputs give unrelated outputs. */
export function mix(hash: number, value: number): number {
  let bits = (Math.imul(hash, FNV_PRIME) + 0x9e3779b9) ^ value;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function hashText(text: string, start: number = FNV_OFFSET): number {
  // Signed until the end, which keeps it in an integer register.
  let hash = start | 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index)) | 0;
  return hash >>> 0;
}

/** Eight digits. */
export function hexOf(hash: number): string {
  return hash.toString(16).padStart(8, '0');
}

/** Sixteen hex digits that name a text by its content. They catch accidents, not forgers. */
export function contentId(text: string): string {
  return [1, 2].map((start) => hexOf(hashText(text, start))).join('');
}

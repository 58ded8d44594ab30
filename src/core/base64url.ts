/** Bytes as letters, digits, `-` and `_`, which a link carries unchanged. */
export function toBase64Url(bytes: Uint8Array): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Null unless the text is just what `toBase64Url` writes, so no two texts give the same bytes. */
export function fromBase64Url(text: string): Uint8Array | null {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return null;
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  // The last character can hold spare bits, which atob ignores.
  const tail = bytes.subarray(bytes.length - (bytes.length % 3));
  return text.endsWith(toBase64Url(tail)) ? bytes : null;
}

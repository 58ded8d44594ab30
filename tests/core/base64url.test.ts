import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBase64Url, toBase64Url } from '../../src/core/base64url';

test("any bytes are written as Node's own base64url writes them, and come back", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
      expect(toBase64Url(bytes)).toBe(Buffer.from(bytes).toString('base64url'));
      expect(fromBase64Url(toBase64Url(bytes))).toEqual(bytes);
    }),
  );
});

test.each(['A', 'AA==', 'A+AA', 'AA AA', 'éAAA', 'AB', 'AAB'])('%j is not base64url', (text) => {
  expect(fromBase64Url(text)).toBeNull();
});

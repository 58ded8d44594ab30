import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contentId, hashText } from '../../src/core/hash';
import { range } from '../support/play';

it('changes the hash when any one bit changes', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1 }), fc.nat(), (bytes, bit) => {
      const damaged = bytes.slice();
      damaged[(bit >> 3) % bytes.length] ^= 1 << (bit & 7);
      expect(hashText(String.fromCharCode(...damaged))).not.toBe(hashText(String.fromCharCode(...bytes)));
    }),
  );
});

it('gives similar texts different ids of sixteen hex digits', () => {
  const ids = range(2000).map((index) => contentId(`16,9,${index}`));
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[0-9a-f]{16}$/.test(id))).toEqual([]);
});

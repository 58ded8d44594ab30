import { expect, test } from 'vitest';
import { decodeText } from '../../src/core/text-file';

const TEXT = 'Café 一犬 🐶\r\ngap\t16\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-8 that ends with Ctrl+Z', Buffer.from(`${TEXT}\u001A`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\uFEFF${TEXT}`).swap16()],
])('%s reads as the same text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('what is not UTF-8 is read as Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x80, 0x93, 0x43, 0xe9, 0x94, 0x85, 0x9f))).toBe('€“Cé”…Ÿ');
});

test.each(['Größe', 'Año nuevo', 'Zoë', 'Þórður'])('a name as short as %s is not taken for another script', (name) => {
  expect(decodeText(Buffer.from(`${name}\ngap\n16\n`, 'latin1'))).toBe(`${name}\ngap\n16\n`);
});

test('a mark decides the byte order, though the zeros of wide spaces suggest the other', () => {
  expect(decodeText(utf16('\uFEFF１６\u3000１３\u3000２０'))).toBe('１６\u3000１３\u3000２０');
});

test("UTF-8's own line end at 133 is not taken for the ellipsis of Windows-1252", () => {
  expect(decodeText(Buffer.from('gap\u008516'))).toBe('gap\u008516');
});

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

test.each([
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), /not a text file/],
  ['zeros', new Uint8Array(64), /not a text file/],
  ['a workbook', Buffer.from('PK\x03\x04\x14\0\0\0[Content_Types].xml', 'latin1'), /Save it as CSV/],
])('%s is refused', (_, bytes, message) => {
  expect(() => decodeText(bytes)).toThrow(message);
});

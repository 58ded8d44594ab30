import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { BACKUP_LIMIT_BYTES, readBackup, writeBackup } from '../../src/records/backup';
import { DEFAULT_KEYS } from '../../src/records/keys';
import { anyBackup, aRun, BOARDS, DOCK } from '../support/stored-runs';

const BACKUP = {
  runs: [aRun({ name: 'Zoë 李' }), aRun({ ...BOARDS.room, outcome: 'won', stars: 5 })],
  courses: [DOCK],
  settings: { theme: 'light', name: 'Zoë 李', keys: DEFAULT_KEYS },
};
const TEXT = writeBackup(BACKUP);
const read = (file) => readBackup(Buffer.from(file));
const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

/** A refusal in one line, or exactly what was saved. */
function expectNoMisreading(file) {
  let backup: unknown;
  try {
    backup = read(file);
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    expect(error.message).toMatch(/^This .+\. Nothing was imported\.$/);
    return;
  }
  expect(backup).toEqual(BACKUP);
}

test('a backup reads back as it was written', () => {
  fc.assert(fc.property(anyBackup, (backup) => void expect(read(writeBackup(backup))).toEqual(backup)));
});

test.each([
  ['a byte-order mark', `\uFEFF${TEXT}`],
  ['Windows line ends', TEXT.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['new indents and keys in another order', JSON.stringify(JSON.parse(TEXT), reversedKeys, '\t')],
])('a backup saved again with %s reads the same', (_, file) => {
  expect(read(file)).toEqual(BACKUP);
});

test.each([
  ['from a newer Freefall Arcade', TEXT.replace('"format": 1', '"format": 2')],
  ['cut off', TEXT.slice(0, -40)],
  ['altered in run 1', TEXT.replace('"score":10', '"score":99')],
  ['altered since it was saved', TEXT.replace('"light"', '"dark"')],
  ['altered since it was saved', TEXT.replace('"gap":16', '"gap":15')],
  ['altered since it was saved', JSON.stringify({ ...JSON.parse(TEXT), runs: [BACKUP.runs[0]] })],
  ['damaged in the "speed" of run 1', TEXT.replace('"speed":100', '"speed":"fast"')],
  ['damaged in the "walls" of course 1', TEXT.replace('"gap":16', '"gap":99')],
  ['damaged in its "settings: theme"', TEXT.replace('"light"', '"pink"')],
  ["isn't a Freefall Arcade backup", 'gap\n16\n'],
  ["isn't a Freefall Arcade backup", '{"runs":[]}'],
  ["isn't a Freefall Arcade backup", ''],
  ["isn't a Freefall Arcade backup", [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 1]],
])('a file is refused as %s', (message, file) => {
  expect(() => read(file)).toThrow(message);
});

test('accents that were taken apart are not an alteration', () => {
  const { runs, settings } = read(JSON.stringify(JSON.parse(TEXT)).normalize('NFD'));
  expect([runs[0].id, settings.name.normalize()]).toEqual([BACKUP.runs[0].id, 'Zoë 李']);
});

test('a file past the limit is refused unread', () => {
  expect(() => readBackup(new Uint8Array(BACKUP_LIMIT_BYTES + 1))).toThrow('over the 128 MB limit');
});

test('bytes cut out, put in or changed are never misread', () => {
  const splice = fc.tuple(fc.nat(TEXT.length), fc.nat(6), fc.array(fc.integer({ min: 0, max: 255 }), { maxLength: 2 }));
  fc.assert(
    fc.property(splice, ([at, cut, added]) => expectNoMisreading([...Buffer.from(TEXT)].toSpliced(at, cut, ...added))),
    { numRuns: 1000 },
  );
});

test('any value swapped for any other is never misread', () => {
  fc.assert(
    fc.property(fc.nat(140), fc.jsonValue({ maxDepth: 1 }), (target, stranger) => {
      let seen = 0;
      expectNoMisreading(JSON.stringify(JSON.parse(TEXT), (_, value) => (seen++ === target ? stranger : value)));
    }),
    { numRuns: 1000 },
  );
});

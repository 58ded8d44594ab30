import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { catalog } from '../../harness/modes';
import { isCancellation } from '../../src/core/monitor';
import { Refusal } from '../../src/core/refusal';
import { PIECE_BYTES, readBackupFile } from '../../src/platform/storage/backup-file';
import { JSON_LIMITS, JsonSplitter } from '../../src/records/backup/json-splitter';
import { looksLikeBackup } from '../../src/records/backup/recognise';
import { DEFAULT_KEYS } from '../../src/runs/input/keys';
import { fixture } from '../support/released-saves';
import { anyBackup, aRun, backupFile, DOCK, holdingsOf, RANKINGS } from '../support/stored-runs';

const RUNS = [aRun({ name: 'Zoë 李' }), aRun({ ...RANKINGS.room, outcome: 'won', stars: 5, name: '"]}\\\ud83d' })];
const SETTINGS = { theme: 'light', name: 'Zoë 李', keys: DEFAULT_KEYS };
const TEXT = await backupFile({ runs: RUNS, levels: [DOCK] }, SETTINGS).text();

const read = (file, monitor) => readBackupFile(new Blob([Buffer.from(file)]), catalog, monitor);
const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

/** Stands for a huge file, and counts the pieces that are read of it. */
function hugeFile(start, filler, size) {
  const piece = (from) => new Blob([(from === 0 ? start : '').padEnd(PIECE_BYTES, filler)]);
  return { size, slice: vi.fn(piece) };
}

test('a backup reads back as it was written', async () => {
  const property = fc.asyncProperty(anyBackup, async (backup) => {
    expect(await readBackupFile(backupFile(backup.holdings, backup.settings), catalog)).toEqual(backup);
  });
  await fc.assert(property);
  expect(await read(TEXT)).toEqual({ holdings: holdingsOf({ runs: RUNS, levels: [DOCK] }), settings: SETTINGS });
});

describe.each([
  ['format 1', String(fixture('backup.json')), 'course'],
  ['format 2', TEXT, 'level'],
])('a backup of %s', (_, text, levelNoun) => {
  /** A refusal in one line, or exactly what was saved. */
  async function expectNoMisreading(file, saved) {
    const outcome = await read(file).catch((error) => error);
    if (outcome instanceof Refusal)
      expect(outcome.message).toMatch(/^.+\. (Nothing was imported|Update to open it)\.$/);
    else expect(outcome).toEqual(saved);
  }

  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16BE without a mark', Buffer.from(text, 'utf16le').swap16()],
    ['Latin-1', Buffer.from(text, 'latin1')],
    ['new indents and keys in another order', JSON.stringify(JSON.parse(text), reversedKeys, '\t')],
  ])('reads the same when saved again with %s', async (_, file) => {
    expect(await read(file)).toEqual(await read(text));
  });

  test.each([
    ['from a newer Freefall Arcade', text.replace(/"format": \d/, '"format": 99').replace('"speed":100', '"speed":[]')],
    ['cut off', text.slice(0, -40)],
    ['altered in run 1', text.replace('"score":10', '"score":99')],
    ['altered since it was saved', text.replace('"light"', '"dark"')],
    ['altered', text.replace('"gap":16', '"gap":15')],
    ['altered since it was saved', JSON.stringify({ ...JSON.parse(text), runs: JSON.parse(text).runs.slice(1) })],
    ['damaged in the "speed" of run 1', text.replace('"speed":100', '"speed":"fast"')],
    [` ${levelNoun} 1`, text.replace('"gap":16', '"gap":99')],
    ['damaged in its "runs"', text.replace('"runs": [', '$& 7,')],
    ['damaged in its "settings"', JSON.stringify({ ...JSON.parse(text), settings: 7 })],
  ])('is refused as "%s"', async (message, file) => {
    await expect(read(file)).rejects.toThrow(message);
  });

  test('is never misread with bytes cut out, put in or changed', async () => {
    const saved = await read(text);
    const splice = fc.tuple(fc.nat(text.length), fc.nat(6), fc.uint8Array({ maxLength: 2 }));
    const property = fc.asyncProperty(splice, ([at, cut, added]) =>
      expectNoMisreading([...Buffer.from(text)].toSpliced(at, cut, ...added), saved),
    );
    await fc.assert(property, { numRuns: 500 });
  });

  test('is never misread with any value swapped for any other', async () => {
    const saved = await read(text);
    const property = fc.asyncProperty(fc.nat(140), fc.jsonValue({ maxDepth: 1 }), (target, stranger) => {
      let seen = 0;
      const swapped = JSON.stringify(JSON.parse(text), (_, value) => (seen++ === target ? stranger : value));
      return expectNoMisreading(swapped, saved);
    });
    await fc.assert(property, { numRuns: 500 });
  });
});

test.each([['gap\n16\n'], ['{"runs":[]}'], [''], [[0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 1]]])(
  'a file of another kind is refused: %j',
  (file) => expect(read(file)).rejects.toThrow("isn't a Freefall Arcade backup"),
);

test('accents that were taken apart are not an alteration', async () => {
  const { holdings, settings } = await read(JSON.stringify(JSON.parse(TEXT)).normalize('NFD'));
  expect([holdings.runs[0].id, settings.name.normalize()]).toEqual([RUNS[0].id, 'Zoë 李']);
});

test.each(['utf8', 'utf16le'])('a character of %s that lies across two pieces is read whole', async (encoding) => {
  const saved = { holdings: holdingsOf(), settings: { name: '李🐕\uFEFF' } };
  const text = JSON.stringify(JSON.parse(await backupFile({}, saved.settings).text()));
  const room = PIECE_BYTES / Buffer.byteLength(' ', encoding) - text.indexOf('李');
  for (let short = 0; short < 11; short++) {
    expect(await read(Buffer.from(text.replace('{', `{${' '.repeat(room - short)}`), encoding))).toEqual(saved);
  }
});

test('a backup that the arcade wrote is read whatever its size, and can be cancelled', async () => {
  const file = hugeFile(TEXT.slice(0, TEXT.indexOf('"runs"')), ' ', 2 ** 40);
  const controller = new AbortController();
  const onProgress = (fraction) => fraction > 0 && controller.abort();
  const outcome = await readBackupFile(file, catalog, { signal: controller.signal, onProgress }).catch(
    (error) => error,
  );
  expect(isCancellation(outcome)).toBe(true);
});

test.each([
  [`nested more than ${JSON_LIMITS.depth} deep`, '', '[', 120e6, 2],
  [`nested more than ${JSON_LIMITS.depth} deep`, '{"runs":', '[', 120e6, 2],
  ['over 128 MB', '{"other":"', 'x', 200e6, 2],
  ["isn't a Freefall Arcade backup", '', 'x', 120e6, 2],
  ['over 8 MB', '{"runs":[{"inputs":"', 'x', 120e6, JSON_LIMITS.length / PIECE_BYTES + 3],
])('a huge file is refused as "%s" after reading only its start', async (message, start, filler, size, pieces) => {
  const file = hugeFile(start, filler, size);
  await expect(readBackupFile(file, catalog)).rejects.toThrow(message);
  expect(file.slice.mock.calls.length).toBeLessThanOrEqual(pieces);
});

test('the splitter finds the same entries wherever the text is cut', () => {
  const anyEntry = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }));
  const property = fc.property(fc.array(anyEntry), anyEntry, fc.integer({ min: 1, max: 9 }), (runs, other, length) => {
    const [splitter, text] = [new JsonSplitter(), JSON.stringify({ other, runs })];
    const entries = text.match(new RegExp(`.{1,${length}}`, 'gs')).flatMap((piece) => splitter.push(piece));
    expect(entries).toEqual(runs.map((run) => ({ list: 'runs', json: JSON.stringify(run) })));
    expect(splitter.outline).toBe(JSON.stringify({ other, runs: runs.map(() => 0) }));
  });
  fc.assert(property);
});

test('a backup is told from a course by how it starts', () => {
  const starts = [TEXT, '\r\n{\n\t"check" : "', '{WIP}\ngap\n16', '{"WIP"}\ngap', 'gap\n16'];
  expect(starts.map(looksLikeBackup)).toEqual([true, true, false, false, false]);
});

test('a backup that is written in more than one group of pieces reads back in order', async () => {
  const runs = Array.from({ length: 35 }, (_, score) => aRun({ score, inputs: 'A'.repeat(270_000) }));
  const { holdings } = await readBackupFile(backupFile({ runs }), catalog);
  expect(holdings.runs.map(({ id }) => id)).toEqual(runs.map(({ id }) => id));
});

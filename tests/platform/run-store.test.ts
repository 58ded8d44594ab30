import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { courseId } from '../../src/courses/course';
import { COUNTING_STRIDE, RunStore } from '../../src/platform/run-store';
import { readBackup, writeBackup } from '../../src/records/backup';
import { beats, PAGE_SIZE, setsRecord } from '../../src/records/ranking';
import { startAfresh, useFakeDatabase } from '../support/fake-database';
import { anyBackup, anyRun, anyRunOn, aRun, BOARDS, DOCK } from '../support/stored-runs';

useFakeDatabase();

const byDate = (a, b) => a.date - b.date || (a.id < b.id ? -1 : 1);
const bestFirst = (a, b) => beats(b, a) - beats(a, b) || byDate(a, b);

test.each(Object.entries(BOARDS))('the %s board reads like a sorted array of its runs', async (_, board) => {
  const anyRuns = fc.uniqueArray(fc.oneof({ arbitrary: anyRunOn(board), weight: 3 }, anyRun), {
    selector: ({ id }) => id,
    maxLength: 50,
    size: 'max',
  });
  const isOnBoard = (run) => Object.entries(board).every(([field, value]) => run[field] === value);
  const property = fc.asyncProperty(anyRuns, async (runs) => {
    startAfresh();
    const store = new RunStore();
    await store.merge({ runs, courses: [] });
    const model = runs.filter((run) => isOnBoard(run) && run.origin !== 'practice').sort(bestFirst);

    expect(await store.ranking(board)).toEqual(model);
    expect(await store.count(board)).toBe(model.length);
    expect(await store.record(board)).toEqual(model.find(setsRecord) ?? null);
    expect(await store.bestOnSeed(board, 1)).toEqual(model.find(({ seed }) => seed === 1) ?? null);
    expect(await store.recent(board, 5)).toEqual(model.toSorted(byDate).slice(-5));
    const pageOf = (shown, available) => ({ runs: shown, hasMore: available.length > PAGE_SIZE, unreadable: 0 });
    expect(await store.page(board)).toEqual(pageOf(model.slice(0, PAGE_SIZE), model));
    for (const [index, run] of model.entries()) {
      const [above, below] = [model.slice(0, index), model.slice(index + 1)];
      expect(await store.placeOf(run)).toBe(index + 1);
      expect(await store.page(board, { after: run })).toEqual(pageOf(below.slice(0, PAGE_SIZE), below));
      expect(await store.page(board, { before: run })).toEqual(pageOf(above.slice(-PAGE_SIZE), above));
    }
  });
  await fc.assert(property, { numRuns: 5 });
});

test('a page reads no more rows from a long ranking than from a short one', async () => {
  const store = new RunStore();
  // The fake database clones each row that it hands out.
  const reads = vi.spyOn(globalThis, 'structuredClone');
  const readsWith = async (length) => {
    await store.merge({ runs: Array.from({ length }, (_, score) => aRun({ score })), courses: [] });
    reads.mockClear();
    await store.page(BOARDS.sky, { after: aRun({ score: 15 }) });
    await store.page(BOARDS.sky);
    return reads.mock.calls.length;
  };
  const fromShort = await readsWith(20);
  expect(fromShort).toBeGreaterThan(PAGE_SIZE);
  expect(await readsWith(200)).toBe(fromShort);
});

test('stars add up over runs and speeds, but not from practice', async () => {
  const store = new RunStore();
  const runs = [
    { stars: 0b011 },
    { stars: 0b011, date: 1 },
    { stars: 0b101, speed: 50 },
    { room: 2, stars: 0b111, origin: 'practice' },
    { room: 10, stars: 0b001 },
  ];
  for (const fields of runs) await store.add(aRun({ ...BOARDS.room, outcome: 'won', ...fields }), DOCK);
  expect(await store.stars()).toEqual([0b111, 0, 0, 0, 0, 0, 0, 0, 0, 0b001]);
  expect((await store.everything()).runs).toHaveLength(runs.length);
  expect(await store.courses()).toEqual([]);
});

test('a course is kept once, with the name that the player last opened it under', async () => {
  const store = new RunStore();
  await store.add(aRun({ ...BOARDS.course, courseId: courseId(DOCK) }), DOCK);
  expect(await store.course(courseId(DOCK))).toEqual(DOCK);
  await store.saveCourse({ ...DOCK, name: 'Renamed' });
  await store.merge({ runs: [], courses: [DOCK] });
  expect(await store.courses()).toEqual([{ ...DOCK, name: 'Renamed' }]);
  expect(await store.course('another')).toBeNull();
});

test('a backup restores everything, and importing it twice adds nothing', async () => {
  const property = fc.asyncProperty(anyBackup, async (backup) => {
    startAfresh();
    const store = new RunStore();
    await store.merge({ runs: [...backup.runs, ...backup.runs], courses: backup.courses });
    const before = await store.everything();
    expect(new Set(before.runs.map(({ id }) => id))).toEqual(new Set(backup.runs.map(({ id }) => id)));
    const file = Buffer.from(writeBackup({ ...before, settings: {} }));
    await store.erase();
    expect(await store.merge(readBackup(file))).toEqual({ runs: before.runs.length, courses: before.courses.length });
    expect(await store.merge(readBackup(file))).toEqual({ runs: 0, courses: 0 });
    expect(await store.everything()).toEqual(before);
  });
  await fc.assert(property, { numRuns: 20 });
});

test('two tabs keep both their runs, and the same run only once', async () => {
  const [one, other] = [new RunStore(), new RunStore()];
  const [record, worse] = [aRun({ score: 99 }), aRun({ score: 1 })];
  await Promise.all([one.add(record), other.add(worse), one.add(worse)]);
  expect(await other.ranking(BOARDS.sky)).toEqual([record, worse]);
});

test('persistent storage is asked for once there is something to keep, once, and not waited for', async () => {
  const persist = vi.fn(() => new Promise(() => {}));
  vi.stubGlobal('navigator', { storage: { persist } });
  const store = new RunStore();
  await store.page(BOARDS.sky);
  expect(persist).not.toHaveBeenCalled();
  for (const score of [1, 2]) await store.add(aRun({ score }));
  expect(persist).toHaveBeenCalledOnce();
});

test('places and totals are exact on either side of a counting stride', async () => {
  const store = new RunStore();
  const runs = Array.from({ length: 2 * COUNTING_STRIDE + 1 }, (_, worse) => aRun({ score: 1000 - worse }));
  await store.merge({ runs, courses: [] });
  expect(await store.count(BOARDS.sky)).toBe(runs.length);
  for (const above of [COUNTING_STRIDE - 1, COUNTING_STRIDE, COUNTING_STRIDE + 1, 2 * COUNTING_STRIDE]) {
    expect(await store.placeOf(runs[above])).toBe(above + 1);
  }
});

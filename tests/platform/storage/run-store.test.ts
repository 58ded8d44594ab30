import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { catalog } from '../../../harness/modes';
import { isCancellation } from '../../../src/core/monitor';
import { readBackupFile } from '../../../src/platform/storage/backup-file';
import { BATCH_SIZE } from '../../../src/platform/storage/rows';
import { COUNTING_STRIDE } from '../../../src/platform/storage/run-indexes';
import { RunStore } from '../../../src/platform/storage/run-store';
import { earnsRank, outranks, PAGE_SIZE, rankingOf } from '../../../src/records/ranking';
import { fillDatabase, startAfresh, useFakeDatabase } from '../../support/fake-database';
import { anyBackup, anyRun, anyRunIn, aRun, backupFile, DOCK, holdingsOf, RANKINGS } from '../../support/stored-runs';

useFakeDatabase();

const byDate = (a, b) => a.date - b.date || (a.id < b.id ? -1 : 1);
const manyRuns = (length) => Array.from({ length }, (_, worse) => aRun({ score: 1000 - worse }));

test.each(Object.entries(RANKINGS))(
  'the %s ranking reads like a sorted array of its runs, stored or waiting',
  async (_, ranking) => {
    const info = catalog.modeInfo(ranking);
    const bestFirst = (a, b) => outranks(info, b, a) - outranks(info, a, b) || byDate(a, b);
    const recordOf = ([top]) => (top && earnsRank(info, top) ? top : null);
    const pageOf = (rest) => ({ runs: rest.slice(0, PAGE_SIZE), hasMore: rest.length > PAGE_SIZE, unreadable: 0 });
    const level = ranking.level ?? { kind: 'seed', id: 1 };
    const anyRuns = fc.uniqueArray(fc.oneof({ arbitrary: anyRunIn(ranking), weight: 3 }, anyRun), {
      selector: ({ id }) => id,
      maxLength: 40,
      size: 'max',
    });
    const property = fc.asyncProperty(anyRuns, async (runs) => {
      startAfresh();
      const store = new RunStore(catalog);
      // A third wait in the journal, and half of those take the place of a save made while they were under way.
      const underWay = (run) => ({ ...run, result: { ...run.result, ticks: 1, score: 3, outcome: null } });
      const stored = runs.flatMap((run, index) => (index % 3 > 0 ? [run] : index % 6 > 0 ? [underWay(run)] : []));
      await store.items.merge({ runs: stored });
      const makeRoom = fillDatabase();
      await Promise.allSettled(runs.filter((_, index) => index % 3 === 0).map((run) => store.save(run)));
      makeRoom();
      const ofMode = runs.filter((run) => catalog.modeInfo(run) === info && run.origin !== 'practice');
      const model = ofMode.filter((run) => isDeepStrictEqual(rankingOf(run, run.speed), ranking)).sort(bestFirst);

      expect(await store.wholeRanking(ranking)).toEqual(model);
      expect(await store.count(ranking)).toBe(model.length);
      expect(await store.record(ranking)).toEqual(recordOf(model));
      expect(await store.record(ranking, model[0]?.id)).toEqual(recordOf(model.slice(1)));
      expect(await store.bestOnLevel(ranking, level)).toEqual(model.find((run) => run.level.id === level.id) ?? null);
      expect((await store.runsOnLevel(ranking, level)).sort(byDate)).toEqual(
        ofMode.filter((run) => run.level.id === level.id).sort(byDate),
      );
      expect((await store.rankings(ranking)).map((each) => JSON.stringify(each)).sort()).toEqual(
        [...new Set(ofMode.map((run) => JSON.stringify(rankingOf(run, run.speed))))].sort(),
      );
      expect(await store.recent(ranking, 5)).toEqual(model.toSorted(byDate).slice(-5));
      expect(await store.page(ranking)).toEqual(pageOf(model));
      for (const [index, run] of model.entries()) {
        expect(await store.rankOf(run)).toBe(earnsRank(info, run) ? index + 1 : null);
        expect(await store.page(ranking, run)).toEqual(pageOf(model.slice(index + 1)));
      }
    });
    await fc.assert(property, { numRuns: 5 });
  },
);

test('a page reads no more rows from a long ranking than from a short one', async () => {
  const store = new RunStore(catalog);
  // The fake database clones each row that it hands out.
  const reads = vi.spyOn(globalThis, 'structuredClone');
  const readsWith = async (length) => {
    await store.items.merge({ runs: manyRuns(length) });
    reads.mockClear();
    await store.page(RANKINGS.sky, aRun({ score: 995 }));
    await store.page(RANKINGS.sky);
    return reads.mock.calls.length;
  };
  const fromShort = await readsWith(20);
  expect(fromShort).toBeGreaterThan(PAGE_SIZE);
  expect(await readsWith(200)).toBe(fromShort);
});

test('stars add up over runs and speeds, but not from practice', async () => {
  const store = new RunStore(catalog);
  const room = (id) => ({ kind: 'room', id });
  const runs = [
    { stars: 0b011 },
    { stars: 0b011, date: 1 },
    { stars: 0b101, speed: 50 },
    { level: room(2), stars: 0b111, origin: 'practice' },
    { level: room(10), stars: 0b001 },
  ].map((fields) => aRun({ ...RANKINGS.room, outcome: 'won', ...fields }));
  for (const run of runs) await store.save(run, run.level);
  expect(Object.fromEntries(await store.stars(RANKINGS.room))).toEqual({ 1: 0b111, 10: 0b001 });
  expect((await store.items.everything()).holdings).toEqual(holdingsOf({ runs }));
});

test("a player's level is kept once, with the name that they last opened it under", async () => {
  const store = new RunStore(catalog);
  const renamed = { ...DOCK, content: { ...DOCK.content, name: 'Renamed' } };
  await store.save(aRun(RANKINGS.course), DOCK);
  expect(await store.level(DOCK)).toEqual(DOCK);
  await Promise.all([store.items.put('levels', renamed), store.save(aRun(RANKINGS.course), DOCK)]);
  await store.items.merge({ levels: [DOCK] });
  expect(await store.levels('course')).toEqual([renamed]);
  expect(await store.level({ kind: 'course', id: 'another' })).toBeNull();
  await store.items.remove({ levels: [DOCK] });
  expect(await store.levels('course')).toEqual([]);
});

test('a run saved under way, at its end and with its par is one run, in whatever order the saves arrive', async () => {
  const finished = aRun({ ...RANKINGS.money, ticks: 700, outcome: 'won' });
  const part = { ...aRun({ ...RANKINGS.money, ticks: 300, outcome: null }), id: finished.id };
  const saves = [part, { ...part, par: 650 }, finished];
  const property = fc.asyncProperty(fc.shuffledSubarray(saves, { minLength: 3 }), async (order) => {
    startAfresh();
    const store = new RunStore(catalog);
    await Promise.all(order.map((run) => store.save(run)));
    expect(await store.wholeRanking(RANKINGS.money)).toEqual([{ ...finished, par: 650 }]);
  });
  await fc.assert(property, { numRuns: 12 });
});

test('runs saved without their par are given it later, keep their ids, and move to their true places', async () => {
  const store = new RunStore(catalog);
  const win = (fields) => aRun({ ...RANKINGS.money, outcome: 'won', ...fields });
  const [known, slow, quick] = [win({ par: 500 }), win({ ticks: 900, seed: 890 }), win({ ticks: 400, seed: 100 })];
  await store.items.merge({ runs: [known, slow, quick, aRun()] });
  const parOf = vi.fn(async ({ level }) => level.id);
  await store.fillInPars(parOf);
  await store.fillInPars(parOf);
  expect(parOf).toHaveBeenCalledTimes(2);
  expect((await store.items.merge({ runs: [slow] })).runs).toEqual([]);
  expect(await store.wholeRanking(RANKINGS.money)).toEqual([{ ...slow, par: 890 }, known, { ...quick, par: 100 }]);
});

test('a backup restores everything, and importing it twice adds nothing', async () => {
  const property = fc.asyncProperty(anyBackup, async ({ holdings: { runs, levels } }) => {
    startAfresh();
    const store = new RunStore(catalog);
    await store.items.merge({ runs: [...runs, ...runs], levels });
    const before = await store.items.everything();
    expect(before.holdings.runs.map(({ id }) => id)).toEqual([...new Set(runs.map(({ id }) => id))]);
    const { holdings } = await readBackupFile(backupFile(before.holdings), catalog);
    await store.erase();
    expect(await store.items.merge(holdings)).toEqual(before.holdings);
    expect(await store.items.merge(holdings)).toEqual(holdingsOf());
    expect(await store.items.everything()).toEqual(before);
  });
  await fc.assert(property, { numRuns: 20 });
});

test('an import that is cancelled half way adds nothing, and a run saved meanwhile is kept', async () => {
  const store = new RunStore(catalog);
  const [controller, played] = [new AbortController(), aRun()];
  const onProgress = (fraction) => {
    if (fraction === 0) return;
    store.save(played);
    controller.abort();
  };
  const importing = store.items.merge({ runs: manyRuns(3 * BATCH_SIZE) }, { signal: controller.signal, onProgress });
  expect(isCancellation(await importing.catch((error) => error))).toBe(true);
  expect(await store.items.all('runs')).toEqual([played]);
});

test('two tabs keep both their runs, the same run only once, and hear of each other', async () => {
  const [one, other] = [new RunStore(catalog), new RunStore(catalog)];
  const [record, worse] = [aRun({ score: 99 }), aRun({ score: 1 })];
  const heard = new Promise((resolve) => {
    const stop = other.onChange(() => resolve(stop()));
  });
  await Promise.all([one.save(record), other.save(worse), one.save(worse), heard]);
  expect(await other.wholeRanking(RANKINGS.sky)).toEqual([record, worse]);
});

test('persistent storage is asked for once there is something to keep, once, and not waited for', async () => {
  const persist = vi.fn(() => new Promise(() => {}));
  vi.stubGlobal('navigator', { storage: { persist } });
  const store = new RunStore(catalog);
  await store.page(RANKINGS.sky);
  expect(persist).not.toHaveBeenCalled();
  for (const score of [1, 2]) await store.save(aRun({ score }));
  expect(persist).toHaveBeenCalledOnce();
});

test('places, totals and exports are exact on either side of a stride or a batch', async () => {
  const store = new RunStore(catalog);
  const runs = manyRuns(2 * COUNTING_STRIDE + 1);
  await store.items.merge({ runs });
  expect(await store.count(RANKINGS.sky)).toBe(runs.length);
  expect((await store.items.everything()).holdings.runs).toEqual(runs);
  for (const above of [COUNTING_STRIDE - 1, COUNTING_STRIDE, COUNTING_STRIDE + 1, 2 * COUNTING_STRIDE]) {
    expect(await store.rankOf(runs[above])).toBe(above + 1);
  }
});

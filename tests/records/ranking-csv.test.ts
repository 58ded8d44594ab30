import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { finishJob } from '../../src/core/job';
import { rankingCsv } from '../../src/records/ranking-csv';
import { aRun, RANKINGS } from '../support/stored-runs';

const csvOf = (runs) => finishJob(rankingCsv(catalog.modeInfo(runs[0]), runs));

test('a ranking is a table with a byte-order mark and Windows line ends', () => {
  const runs = [
    aRun({ ...RANKINGS.money, outcome: 'won', ticks: 756, score: 100, par: 612, name: '李, "Bo"' }),
    aRun({ ...RANKINGS.money, score: -10, name: '=1+1' }),
  ];
  expect(csvOf(runs).split('\r\n')).toEqual([
    '\uFEFFplace,name,result,score,seconds,par_seconds,stars,outcome,date_utc,game,mode,speed,level,origin,rules',
    '1,"李, ""Bo""",6.3 s (par +1.2),100,6.3,5.1,,won,2026-01-02 00:00:00,falling-money,classic,100,seed 7,fresh,1',
    ",'=1+1,Lost after 5.0 s,-10,5,,,lost,2026-01-02 00:00:00,falling-money,classic,100,seed 7,fresh,1",
    '',
  ]);
});

test('no name makes a formula, whichever separator the spreadsheet expects, and only apostrophes are added', () => {
  const anyName = fc.string({ unit: fc.constantFrom(...'=+-@＝;,"\t\r\n a1'), maxLength: 8 });
  fc.assert(
    fc.property(anyName, (name) => {
      const csv = csvOf([aRun({ name })]);
      expect(csv).not.toMatch(/[,;\t\r\n][\s"]*[=+\-@＝]/);
      expect(Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data[1][1].replaceAll("'", '')).toBe(name);
    }),
    { numRuns: 500 },
  );
});

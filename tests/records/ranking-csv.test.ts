import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { rankingCsv } from '../../src/records/ranking-csv';
import { aRun, BOARDS } from '../support/stored-runs';

test('a ranking is a table with a byte-order mark and Windows line ends', () => {
  const runs = [aRun({ score: 1240, name: '李, "Bo"' }), aRun({ ...BOARDS.money, score: -10, par: 612, name: '=1+1' })];
  expect(rankingCsv(runs).split('\r\n')).toEqual([
    '\uFEFFplace,name,result,score,seconds,par_seconds,stars,outcome,date_utc,game,mode,speed,level,origin',
    '1,"李, ""Bo""","1,240 m",1240,5,,,lost,2026-01-02 00:00:00,sky-fight,classic,100,seed 7,fresh',
    "2,'=1+1,Lost after 5.0 s,-10,5,5.1,,lost,2026-01-02 00:00:00,falling-money,classic,100,seed 7,fresh",
    '',
  ]);
});

test('no name makes a formula, whichever separator the spreadsheet expects, and only apostrophes are added', () => {
  const anyName = fc.string({ unit: fc.constantFrom(...'=+-@＝;,"\t\r\n a1'), maxLength: 8 });
  fc.assert(
    fc.property(anyName, (name) => {
      const csv = rankingCsv([aRun({ name })]);
      expect(csv).not.toMatch(/[,;\t\r\n][\s"]*[=+\-@＝]/);
      expect(Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data[1][1].replaceAll("'", '')).toBe(name);
    }),
    { numRuns: 500 },
  );
});

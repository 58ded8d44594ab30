// `npm run curves`: how long simulated players last, and whether the games meet their tuning targets.

import { parseArgs } from 'node:util';
import { parseWholeNumber } from '../src/core/parse-number';
import { measureCurves } from './players/targets';

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '500' } } });
const seedCount = parseWholeNumber('number of seeds', values.seeds, 1, 100_000);

console.log(`Simulated players on seeds 0 to ${seedCount - 1}. Spreads are the 10th, 50th and 90th percentiles.`);
for (const { what, figure, target } of measureCurves(seedCount)) {
  const verdict = target ? `${target.isMet ? 'ok' : 'MISSED'}: ${target.words}` : '';
  console.log(`${what.padEnd(62)}${figure.padEnd(26)}${verdict}`.trimEnd());
  if (target?.isMet === false) process.exitCode = 1;
}

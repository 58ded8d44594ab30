// `npm run curves`: how long simulated players last, and whether the games meet their tuning targets.

import { parseArgs } from 'node:util';
import { parseWholeNumber } from '../src/core/parse-number';
import { GAMES } from '../src/games';
import { measureCurves } from './curve-targets';

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '500' }, game: { type: 'string' } } });
const seedCount = parseWholeNumber('number of seeds', values.seeds, 1, 100_000);
if (values.game !== undefined && !GAMES.some(({ id }) => id === values.game)) {
  throw new Error(`There is no game "${values.game}". The games are ${GAMES.map(({ id }) => id).join(', ')}.`);
}

console.log(`Simulated players on seeds 0 to ${seedCount - 1}. Spreads are the 10th, 50th and 90th percentiles.`);
for (const { what, figure, target } of measureCurves(seedCount, values.game)) {
  const verdict = target ? `${target.isMet ? 'ok' : 'MISSED'}: ${target.words}` : '';
  console.log(`${what.padEnd(68)}${figure.padEnd(27)} ${verdict}`.trimEnd());
  if (target?.isMet === false) process.exitCode = 1;
}

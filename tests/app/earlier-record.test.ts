import { expect, test } from 'vitest';
import { catalog, seedSetup } from '../../harness/modes';
import { Attempt } from '../../src/app/play/attempt';
import { Notices } from '../../src/page/notices';
import { aRun } from '../support/stored-runs';

test.each([
  [3, [1, 2], 2],
  [3, [1], 1],
  [3, [1, 2, 3], undefined],
  [2, [1, 3], 1],
  [1, [2, 3], undefined],
])('under version %i, with records under %j, the earlier one to mention is that of %s', async (rules, held, wanted) => {
  const setup = seedSetup({ game: 'sky-fight', mode: 'classic', rules }, 1);
  const record = async (ranking) => (held.includes(ranking.rules) ? aRun({ rules: ranking.rules }) : null);
  const needs = { catalog, store: { record, bestOnLevel: async () => null }, notices: new Notices() };
  const attempt = new Attempt({ setup, origin: 'chosen' }, 100, needs as never);
  await new Promise((resolve) => setImmediate(resolve));
  expect(attempt.earlierRecord.value?.rules).toBe(wanted);
});

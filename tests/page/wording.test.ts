import { expect, test } from 'vitest';
import { describeNextDaily } from '../../src/page/play/wording';

test.each([
  ['00:00:00', '24 hours'],
  ['12:00:00', '12 hours'],
  ['22:59:00', '1 hour 1 minute'],
  ['23:15:00', '45 minutes'],
  ['23:59:59', '1 minute'],
])('at %s UTC the next daily is in %s', (time, wait) => {
  expect(describeNextDaily(Date.parse(`2027-01-05T${time}Z`))).toBe(`Next daily in ${wait}`);
});

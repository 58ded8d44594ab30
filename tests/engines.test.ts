import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const read = (name) => JSON.parse(readFileSync(name, 'utf8'));

test('every Node version that the package admits can install the lockfile', () => {
  const admitted = read('package.json').engines.node;
  const demands = Object.entries(read('package-lock.json').packages).filter(([, { engines }]) => engines?.node);
  expect(demands.length).toBeGreaterThan(1);
  expect(demands.filter(([, { engines }]) => !subset(admitted, engines.node)).map(([name]) => name)).toEqual([]);
});

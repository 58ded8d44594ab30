import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { catalog } from '../../harness/modes';
import { mergeChallenges, namedChallenge } from '../../src/cli/challenge';
import { solve } from '../../src/cli/solve';
import { verify } from '../../src/cli/verify';
import { challengeFile } from '../../src/records/challenge/message';
import { parsePlayer } from '../../src/records/challenge/player';
import { encodeReplay } from '../../src/runs/codes/replay-code';
import { range } from '../support/play';

const flight = (seconds, seed = 7) => solve(catalog, 'sky-fight', { seed: String(seed), seconds: String(seconds) }, []);
const codeOf = async (name, seconds, seed) => namedChallenge(await flight(seconds, seed), parsePlayer(name));
const tableOf = async (code) => (await verify(catalog, code)).runs.map(({ name, ticks }) => `${name} ${ticks / 120}`);

afterEach(() => vi.restoreAllMocks());

test('links, codes, files and replays merge to one code in any order, with one run a name', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freefall-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = challengeFile((await flight(1)).setup, await codeOf('Bo', 2));
  writeFileSync(join(folder, file.name), file.text);
  const sources = [
    await codeOf('Ada', 1),
    `https://example.org/#challenge=${await codeOf('Ada', 3)}`,
    join(folder, file.name),
    encodeReplay(await flight(4)),
  ];
  const code = await mergeChallenges(catalog, sources);
  expect(await tableOf(code)).toEqual(['Anonymous 4', 'Ada 3', 'Bo 2']);
  expect(await mergeChallenges(catalog, [...sources.toReversed(), code])).toBe(code);
});

test("verify gives the leader's fields, and the same for every run", async () => {
  const alone = await verify(catalog, encodeReplay(await flight(2)));
  const { runs, ...leader } = await verify(
    catalog,
    await mergeChallenges(catalog, [await codeOf('Ada', 1), await codeOf('Bo', 2)]),
  );
  expect(leader).toEqual(alone);
  expect(runs[0]).toEqual({ name: 'Bo', ...alone });
});

test('a ninth player pushes the lowest out, and the command says so', async () => {
  const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
  const codes = await Promise.all(range(9).map((index) => codeOf(`P${index}`, (index + 1) / 2)));
  expect(await tableOf(await mergeChallenges(catalog, codes))).toHaveLength(8);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/leaves out "P0"\.$/)]]);
});

test('runs of different levels are refused, and both levels are named', async () => {
  const merging = mergeChallenges(catalog, [await codeOf('Ada', 1), await codeOf('Bo', 1, 8)]);
  await expect(merging).rejects.toThrow(/different levels.*"Seed 7" of Sky Fight.*"Seed 8"/);
});

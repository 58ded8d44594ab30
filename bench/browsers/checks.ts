// What is checked in browsers other than Chromium. Each must get the same results as Node, to the tick.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Player } from '../../harness/browser/player';
import { GAMES } from '../../src/games';
import { Catalog } from '../../src/page/catalog/catalog';
import { fly } from '../../src/pilot/pilot';
import { decodeReplay } from '../../src/runs/codes/replay-code';
import type { Result } from '../../src/runs/run';
import { seedLevel } from '../../src/runs/setup/level';

const SEED = 7;
const PILOTED_TICKS = 600;
const catalog = new Catalog(GAMES);

/** Plays each game with real keys, reloads to find the record, and gives each result to `onResult` in between. */
export async function playEachGame(player: Player, browser: string, onResult = async (_: Result) => {}): Promise<void> {
  mkdirSync('test-results', { recursive: true });
  for (const { id: game, title } of GAMES) {
    const setup = await catalog.loadSetup({ game, mode: 'classic', rules: 1, level: seedLevel(SEED) });
    const run = fly(setup, await catalog.loadPilot(setup), { untilTick: PILOTED_TICKS });
    await player.open(`game=${game}&seed=${SEED}`);
    await player.press('Enter');
    await player.perform(run.recording().inputs);
    // WebKit has none: without its compositor, a screenshot can wait for ever.
    await player.page.screenshot?.({ path: `test-results/${browser}-${game}.png` });
    while (!run.isOver) run.step(0);
    expectSame(`${title}, played`, await player.coast(), run.result());
    await waitForText(player, /new record|first record/i);
    await player.seconds(1);
    await onResult(run.result());
    await player.reload();
    await waitForText(player, /Record: \d/);
    console.log(`${title}: the record is there after a reload`);
  }
}

export async function replayFixtures(player: Player): Promise<void> {
  const files = readdirSync('tests/fixtures').filter((file) => /^replays.*\.json$/.test(file));
  for (const { code, name } of files.flatMap((file) => JSON.parse(readFileSync(`tests/fixtures/${file}`, 'utf8')))) {
    const { result } = await decodeReplay(catalog, code);
    // Within one page, since loading it takes longer than any replay.
    await player.page.evaluate((hash) => location.assign(hash), `#replay=${code}`);
    await waitFor(() => player.frames(1, 0)).toMatchObject({ phase: 'replay', tick: 0 });
    await player.page.evaluate(() => document.querySelector<HTMLElement>('input[type=range]').focus());
    await player.press('End');
    await waitFor(async () => (await player.frames(1)).tick).toBe(result.ticks);
    expectSame(`${name}, replayed`, await player.inspect(), result);
  }
}

export async function resultOfLink(link: string): Promise<Result> {
  return (await decodeReplay(catalog, link)).result;
}

export function waitForText(player: Player, text: RegExp): Promise<void> {
  return waitFor(() => player.page.evaluate(() => document.body.textContent)).toMatch(text);
}

export function waitFor(read: () => Promise<unknown>) {
  return expect.poll(read, { intervals: [20], timeout: 60_000 });
}

function expectSame(what: string, { tick, score, outcome }, inNode: Result): void {
  expect([tick, score, outcome], what).toEqual([inNode.ticks, inNode.score, inNode.outcome]);
  console.log(`${what}: the same as in Node (${tick} ticks, score ${score}, ${outcome})`);
}

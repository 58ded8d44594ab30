// Plays each game in Firefox with real keys, and opens a replay of every mode. Node must get the same results.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../scripts/chromium.js';
import { GAMES } from '../src/games/catalog';
import { newSetup } from '../src/games/registry';
import { fly } from '../src/pilot/pilot';
import { decodeReplay } from '../src/runs/replay-code';
import type { Result } from '../src/runs/run';
import { Player, takeOverFrames } from '../tests/browser/support/player';
import { serveSite } from '../tests/browser/support/site';

const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']);
if (!executablePath) {
  console.error('There is no Firefox on PATH. Install one, or name it in FIREFOX_PATH.');
  process.exit(1);
}

function compare(what: string, inPage: { tick: number; score: number; outcome: string }, inNode: Result): void {
  const [there, here] = [
    [inPage.tick, inPage.score, inPage.outcome],
    [inNode.ticks, inNode.score, inNode.outcome],
  ].map(String);
  console.log(`${what}: ${there === here ? `the same (${here})` : `${there} in Firefox, but ${here} in Node`}`);
  if (there !== here) process.exitCode = 1;
}

execSync('npm run build');
const site = await serveSite();
// Playwright drives only its own build of Firefox. Player uses calls that both libraries have.
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath,
  defaultViewport: { width: 1366, height: 650 },
});
const page = await browser.newPage();
mkdirSync('test-results', { recursive: true });
page.on('pageerror', (error) => {
  console.error(error);
  process.exitCode = 1;
});
await page.evaluateOnNewDocument(takeOverFrames);
const player = new Player(page, site.url);
console.log(`${await browser.version()}. Results are ticks, score and outcome; screenshots go to test-results/.`);

for (const { id, title } of GAMES) {
  const run = fly(newSetup({ game: id, mode: 'classic' }, { seed: 7 }), { untilTick: 1200 });
  await player.open(`game=${id}&seed=7`);
  await player.press('Enter');
  await player.perform(run.recording().inputs);
  await page.screenshot({ path: `test-results/firefox-${id}.png` });
  while (!run.isOver) run.step(0);
  compare(`${title}, played`, await player.coast(), run.result());
  await page.waitForFunction(() => document.body.textContent.includes('Rank 1'), { polling: 50 });
}
for (const { code, name } of JSON.parse(readFileSync('tests/fixtures/replays.json', 'utf8'))) {
  const { result } = decodeReplay(code);
  await player.open('', { hash: `#replay=${code}`, phase: 'replay' });
  await page.focus('input');
  await player.press('End');
  compare(`${name}, replayed`, await player.frames(1), result);
}
await browser.close();
site.close();

// Plays each game in Firefox with real keys, and opens a replay of every mode. Node must get the same results.
import { execSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { Player, takeOverFrames } from '../harness/browser/player';
import { serveSite } from '../harness/browser/site';
import { findOnPath } from '../scripts/chromium.js';
import { playEachGame, replayFixtures } from './browsers/checks';

const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']);
if (!executablePath) {
  console.error('There is no Firefox on PATH. Install one, or name it in FIREFOX_PATH.');
  process.exit(1);
}

if (!process.argv.includes('--built')) execSync('npm run build');
const site = await serveSite();
// Playwright drives only its own build of Firefox. Player uses calls that both libraries have.
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath,
  defaultViewport: { width: 1366, height: 650 },
});
try {
  const page = await browser.newPage();
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await page.evaluateOnNewDocument(takeOverFrames);
  const player = new Player(page, site.url);
  console.log(`${await browser.version()}. Screenshots go to test-results/.`);
  await playEachGame(player, 'firefox');
  await replayFixtures(player);
} finally {
  await browser.close();
  site.close();
}

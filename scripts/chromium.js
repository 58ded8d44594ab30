import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt } from './shell.js';

/** The headless shell comes first: with no window of its own to draw, it opens a page in half the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Keeps the browser from calling home. */
export const QUIET_FLAGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The path of a Chromium or Chrome that is already there, if any is. */
export async function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named) return existsSync(named) ? named : giveUp(`CHROMIUM_PATH names ${named}, which doesn't exist.`);
  const found = findOnPath(NAMES);
  if (found) return found;

  const downloaded = (await import('@playwright/test')).chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

/** The path of a Chromium or Chrome, installing one if it must. Where there is none to be had, the process ends. */
export async function ensureChromium() {
  const found = await findChromium();
  if (found) return found;

  console.log("No Chromium or Chrome on PATH. Downloading Playwright's...");
  if (attempt('npx', ['playwright', 'install', '--no-shell', 'chromium'], { timeout: 180_000 })) return findChromium();

  const isDebian = existsSync('/etc/debian_version');
  if (isDebian && process.getuid?.() === 0) {
    console.log("Playwright's Chromium can't be had. Installing Debian's instead...");
    const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    attempt('apt-get', ['update', '-qq'], options);
    const install = (name) => attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
    if (!install('chromium-headless-shell')) install('chromium');
  }
  const command = isDebian ? 'sudo apt-get install chromium' : 'npx playwright install --with-deps chromium';
  return findOnPath(NAMES) ?? giveUp(`The browser tests need Chromium or Chrome. Run: ${command}`);
}

function giveUp(message) {
  console.error(message);
  process.exit(1);
}

// Starts WebKitGTK on a display of its own, and speaks plain WebDriver to it. Playwright drives only its own build.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findOnPath } from '../../scripts/chromium.js';

/** A guard against a hang, not a measure of speed. */
const PATIENCE_MS = 120_000;
/**
 * Without a GPU, Mesa's software driver crashes the page now and then when several threads draw with it at once.
 * These keep WebKit's painting and compositing off it, and leave it to the page's WebGL alone.
 */
const WEBGL_ALONE = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

export interface WebKitSession {
  readonly version: string;
  send(path: string, body?: object): Promise<unknown>;
  close(): Promise<void>;
}

export async function startWebKit(): Promise<WebKitSession> {
  const [driver, xvfb, binary] = [findOnPath(['WebKitWebDriver']), findOnPath(['Xvfb']), findMiniBrowser()];
  if (!driver || !xvfb || !binary)
    throw new Error('WebKit is missing. Run: sudo apt-get install webkit2gtk-driver xvfb');

  const home = mkdtempSync(join(tmpdir(), 'freefall-webkit-'));
  const display = startGroup(xvfb, ['-displayfd', '1', '-screen', '0', '1400x800x24', '-nolisten', 'tcp']);
  const DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`;
  const port = await freePort();
  const env = { PATH: process.env.PATH, DISPLAY, HOME: home, NO_AT_BRIDGE: '1', LANG: 'C.UTF-8', ...WEBGL_ALONE };
  startGroup(driver, [`--port=${port}`], env);
  process.on('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

  const address = `http://127.0.0.1:${port}`;
  await expect(() => request(`${address}/status`)).toPass({ intervals: [50], timeout: PATIENCE_MS });
  const options = { binary, args: ['--automation', '--geometry=1366x700'] };
  const alwaysMatch = { 'webkitgtk:browserOptions': options, timeouts: { script: PATIENCE_MS } };
  const { sessionId, capabilities } = await request(`${address}/session`, { capabilities: { alwaysMatch } });
  return {
    version: capabilities.browserVersion,
    send: (path, body) => request(`${address}/session/${sessionId}/${path}`, body),
    close: () => request(`${address}/session/${sessionId}`, undefined, 'DELETE'),
  };
}

async function request(url: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** Starts a program in a process group that ends when this process does, with all that the program has started. */
function startGroup(program: string, args: string[], env = process.env): ChildProcess {
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  child.stdout.resume();
  process.on('exit', () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  return child;
}

function findMiniBrowser(): string | undefined {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib').filter((name) => name.includes('-linux-')) : [];
  return folders
    .flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'].map((name) =>
        join('/usr/lib', folder, name, 'MiniBrowser'),
      ),
    )
    .find(existsSync);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

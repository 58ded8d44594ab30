import { type Browser, type BrowserContextOptions, chromium } from '@playwright/test';
import { ensureChromium, QUIET_FLAGS } from '../../scripts/chromium.js';
import { Player, takeOverFrames } from './player';

export interface Rig {
  readonly browser: Browser;
  readonly url: string;
}

export async function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: await ensureChromium(), args: [...QUIET_FLAGS, '--disable-gpu'] });
}

/** Runs a task on a page with empty caches and storage. With `byHand`, frames come only when asked for. */
export async function withPlayer<Answer>(
  { browser, url }: Rig,
  { byHand, ...options }: BrowserContextOptions & { readonly byHand: boolean },
  task: (player: Player) => Promise<Answer>,
): Promise<Answer> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 650 },
    serviceWorkers: 'block',
    ...options,
  });
  try {
    if (byHand) await context.addInitScript(takeOverFrames);
    return await task(new Player(await context.newPage(), url));
  } finally {
    await context.close();
  }
}

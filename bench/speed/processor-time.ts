import type { Browser } from '@playwright/test';

/** Seconds of processor time that all of a browser's processes use during a task, compositing included. */
export async function processorSeconds(browser: Browser, task: () => Promise<unknown>): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const read = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo;
  const before = new Map((await read()).map(({ id, cpuTime }) => [id, cpuTime]));
  await task();
  const after = await read();
  await session.detach();
  return after.reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? cpuTime), 0);
}

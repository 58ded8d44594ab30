// Requests that fail or hang. They fail at the server, since the browser remembers a real failure differently.
import { readFileSync } from 'node:fs';
import { Player } from '../../harness/browser/player';
import { serveSite } from '../../harness/browser/site';
import { test as base, expect } from './support/test';

const GAME = '?game=sky-fight&seed=2&rules=1&debug';
const HANG = () => {};
const CUT = (response) => response.destroy();

/** Runs in the page: a timer of half a second or more goes off only when the test says. */
function takeOverLongTimers() {
  const [realSet, realClear, waiting] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (task, ms) => {
    const id = realSet(task, ms >= 500 ? 1e9 : ms);
    if (ms >= 500) waiting.set(id, task);
    return id;
  };
  window.clearTimeout = (id) => waiting.delete(id) || realClear(id);
  window.runTimers = () => {
    for (const [id, task] of [...waiting]) if (waiting.delete(id)) task();
  };
}

/** `line.trouble` maps a pattern of addresses to what the server does in place of serving them. */
const test = base.extend({
  line: async ({ player: { page }, errors }, use) => {
    const trouble = new Map();
    const site = await serveSite('dist', (serve) => (request, response) => {
      const [, answer] = [...trouble].find(([pattern]) => pattern.test(request.url)) ?? [];
      return answer ? answer(response) : serve(request, response);
    });
    await use({ trouble, player: new Player(page, site.url) });
    site.close();
    errors.splice(0, errors.length, ...errors.filter((error) => !error.startsWith('Failed to load resource')));
  },
});

test('when Phaser’s chunk fails, a retry keeps the page while the line is down, and then works', async ({
  line,
  page,
}) => {
  const { trouble, player } = line;
  trouble.set(/phaser/, CUT);
  await page.goto(player.url + GAME);
  await expect(page.getByRole('alert')).toContainText("couldn't be fetched");
  trouble.set(/./, CUT);
  await player.press('Space');
  await expect(page.locator('.notice')).toContainText("couldn't be fetched");
  trouble.clear();
  await Promise.all([page.waitForEvent('load'), player.press('Space')]);
  await player.settle('ready');
  expect(await player.inspect()).toMatchObject({ game: 'sky-fight', seed: 2 });
});

test('when a chunk hangs, a retry is offered and works, and when the font hangs, the game plays', async ({
  line,
  page,
}) => {
  const { trouble, player } = line;
  await page.addInitScript(takeOverLongTimers);
  trouble.set(/phaser/, HANG);
  await page.goto(player.url + GAME, { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: 'Loading' })).toBeVisible();
  await page.evaluate(() => window.runTimers());
  trouble.clear();
  trouble.set(/woff2/, HANG);
  await Promise.all([page.waitForEvent('domcontentloaded'), player.click('Try again')]);
  await expect(async () => {
    await page.evaluate(() => window.runTimers());
    expect((await player.frames(1)).phase).toBe('ready');
  }).toPass({ intervals: [50] });
  await player.press('Space');
  expect((await player.frames(5)).tick).toBeGreaterThan(0);
});

test('when a deploy has removed a chunk, a retry opens the new build', async ({ line, page }) => {
  const { trouble, player } = line;
  await player.open();
  const newPage = readFileSync('dist/index.html', 'utf8').replace('<title>', '<title>New ');
  trouble.set(/settings-panel/, (response) => response.writeHead(404).end());
  trouble.set(/^\/(\?|$)/, (response) => response.setHeader('content-type', 'text/html').end(newPage));
  await player.click('Settings');
  await expect(page.getByRole('alert')).toContainText("couldn't be fetched");
  trouble.delete([...trouble.keys()][0]);
  await player.click('Try again');
  await expect(page).toHaveTitle('New Freefall Arcade');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test('when the page’s own script fails, it says so', async ({ line, page }) => {
  line.trouble.set(/assets/, CUT);
  await page.goto(line.player.url);
  await expect(page.getByText('reload the page')).toBeVisible();
});

import { expect, GAMES, test } from './support/test';
import { menuFiles, SIZE_LIMITS, totalBytes, watchRequests } from './support/weigh';

test('the menu is usable on 40 kB, with every other file held back', async ({ player, page }) => {
  const needed = menuFiles();
  await page.route(
    '**/assets/*',
    (route) => needed.some((file) => route.request().url().endsWith(file)) && route.continue(),
  );
  await page.goto(player.url, { waitUntil: 'commit' });
  await expect(player.button(/^Play Falling Money/)).toBeFocused();
  await player.press('ArrowRight');
  await expect(player.button(/^Play Sky Fight/)).toBeFocused();
  expect(totalBytes(needed)).toBeLessThanOrEqual(SIZE_LIMITS.menu);
});

for (const game of GAMES) {
  test(`${game}'s ready screen takes 250 kB at most, scenery included`, async ({ player, page }) => {
    const files = watchRequests(page, player.url);
    await page.goto(`${player.url}?game=${game}`, { waitUntil: 'networkidle' });
    await expect(player.button('Start')).toBeVisible();
    await expect.poll(() => [...files].join()).toContain('base-decor');
    expect([...files].join()).toContain('.woff2');
    expect(totalBytes(files)).toBeLessThanOrEqual(SIZE_LIMITS.ready);
  });
}

test('Phaser, the games and the font are asked for side by side, before any script has arrived', async ({
  player,
  page,
}) => {
  const files = watchRequests(page, player.url);
  await page.route('**/assets/*', () => {});
  await page.goto(`${player.url}?game=sky-fight`, { waitUntil: 'commit' });
  for (const part of ['phaser-', 'arcade-', 'registry-', '.woff2'])
    await expect.poll(() => [...files].join()).toContain(part);
});

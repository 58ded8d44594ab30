import { readFileSync } from 'node:fs';
import { Player } from '../../harness/browser/player';
import { expect, test } from './support/test';

async function bind(player: Player, place: string, key: string) {
  await player.click(new RegExp(`^${place}:`));
  await player.press(key);
}

test('keys can be added, removed and reset alone, their names fit, and both resets ask first', async ({
  player,
  page,
}) => {
  await player.open('panel=settings');
  await player.click('Light');
  await bind(player, 'Mute, key 1', 'ArrowDown');
  await expect(page.getByText('is kept for playing and for moving through the menus')).toBeVisible();
  await bind(player, 'Mute, key 1', 'Escape');
  await bind(player, 'Mute, key 2', 'NumpadSubtract');
  await bind(player, 'Rewind, key 1', 'ScrollLock');
  await expect(player.button('Mute, key 2: Num-')).toBeVisible();
  const overflowing = (buttons) => buttons.filter((button) => button.scrollWidth > button.clientWidth).length;
  expect(await page.locator('.bindings button').evaluateAll(overflowing)).toBe(0);

  await player.click('Left, remove key 2');
  await expect(player.button('Left, key 2: none')).toBeFocused();
  await player.click('Reset keys', 'No, keep them');
  await expect(player.button('Left, key 2: none')).toBeVisible();
  await player.click('Reset keys', 'Yes, reset keys');
  await expect(player.button('Left, key 2: ←')).toBeVisible();
  await expect(player.button('Light')).toHaveAttribute('aria-pressed', 'true');

  await player.button('Reset settings').dblclick();
  await expect(player.button('Light')).toHaveAttribute('aria-pressed', 'true');
  await player.click('Yes, reset');
  await expect(player.button('Dark')).toHaveAttribute('aria-pressed', 'true');

  const [licences] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Licences' }).press('Space'),
  ]);
  await expect(licences.getByRole('heading', { name: /^phaser/ })).toBeVisible();
});

test('two tabs follow each other’s keys, name and erasing, and a backup’s keys merge or are named', async ({
  player,
  context,
}) => {
  const other = new Player(await context.newPage(), player.url);
  for (const tab of [player, other]) await tab.open('panel=settings');
  await bind(player, 'Left, key 1', 'KeyH');
  await expect(other.button('Left, key 1: H')).toBeVisible();
  await bind(other, 'Right, key 1', 'KeyL');
  await expect(player.button('Right, key 1: L')).toBeVisible();
  await expect(player.button('Left, key 1: H')).toBeVisible();

  for (const tab of [player, other]) await tab.open('panel=data');
  const nameIn = ({ page }) => page.getByRole('textbox', { name: 'Your name' });
  await nameIn(player).fill('Ada');
  await expect(nameIn(other)).toHaveValue('Ada');
  await player.dropFile('backup.json', readFileSync('tests/fixtures/backup.json', 'utf8'));
  await expect(player.page.getByText('keys for "Left" were left out')).toBeVisible();

  await player.click('Erase everything', /^Yes/);
  await expect(nameIn(other)).toHaveValue('');
  await other.press('KeyM');
  expect(await other.page.evaluate(() => Object.keys(localStorage))).toEqual(['freefall-arcade:settings:1:muted']);
});

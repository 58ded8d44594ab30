import { readdirSync, readFileSync } from 'node:fs';
import { Player } from '../../harness/browser/player';
import { countIn } from '../../harness/browser/seats';
import { serveSite } from '../../harness/browser/site';
import { buildVariant } from './support/build-variant';
import { expect, test } from './support/test';

const mentionsHail = (folder: string) =>
  readdirSync(`${folder}/assets`).some((file) => readFileSync(`${folder}/assets/${file}`, 'utf8').includes('Dented'));

test('the example builds into an arcade that plays it, and the site leaves it out', async ({ player, page }) => {
  await buildVariant('examples/vite.config.ts');
  expect([mentionsHail('.cache/example'), mentionsHail('dist')]).toEqual([true, false]);

  const site = await serveSite('.cache/example');
  const visitor = new Player(player.page, site.url);
  try {
    await visitor.open('game=hail&seed=1');
    await visitor.press('Space');
    expect(await visitor.coast()).toMatchObject({ game: 'hail', outcome: 'lost' });
    await expect(page.getByRole('dialog')).toContainText(/\d+ points/);
    await visitor.seconds(1);
    await visitor.clip();

    await visitor.open('game=hail&party=3', { isStorageHeld: true });
    await countIn(visitor);
    await expect(page.locator('.own-board')).toHaveCount(3);
    expect((await visitor.coast()).seats.map(({ outcome }) => outcome)).toEqual(['lost', 'lost', 'lost']);

    await visitor.open('game=hail&seed=1&inspect');
    await visitor.press('Period');
    await visitor.click('Systems');
    await expect(page.locator('.systems li').filter({ hasText: 'shelter' })).toContainText('An umbrella shelters');
    await expect(visitor.button('Made #3 stone')).toBeVisible();
  } finally {
    // Or a file that is still on its way would be logged as an error.
    await page.goto('about:blank');
    site.close();
  }
});

import { build } from 'vite';
import { serveSite } from '../../harness/browser/site';
import { expect, test } from './support/test';

test("the one-file example plays on Phaser's own loop and keyboard", async ({ page, errors: _ }) => {
  const output = { outDir: '../../.cache/minimal', emptyOutDir: true, minify: false };
  await build({ root: 'examples/minimal', base: './', logLevel: 'error', build: output });
  const site = await serveSite('.cache/minimal');
  const sprites = () =>
    page.evaluate(() =>
      (window.game?.scene.scenes[0]?.children.list ?? []).map(({ text, x }) => ({ text, column: x / 24 })),
    );
  const basketColumn = async () => (await sprites()).find(({ text }) => text === 'U')?.column;
  const status = async () => (await sprites()).find(({ text }) => text.startsWith('Score'))?.text;
  const setSky = (line: string) =>
    page.evaluate((line) => {
      const { queries, components } = window.game.scene.scenes[0].world;
      for (const node of queries.colliders) components.RowNode.data[node] = line;
    }, line);

  try {
    // Without a GPU, Phaser's Canvas renderer is far quicker than its WebGL one.
    await page.addInitScript(() => delete window.WebGLRenderingContext);
    await page.goto(site.url);
    await expect.poll(basketColumn).toBe(21);
    await setSky(' '.repeat(40));
    await page.keyboard.press('ArrowLeft');
    await expect.poll(basketColumn).toBeLessThan(21);

    await setSky('$'.repeat(19).padStart(40));
    await page.keyboard.down('ArrowRight');
    await expect.poll(status).toMatch(/^Score: 10\d +You won! Press Space$/);
    await page.keyboard.up('ArrowRight');
    expect(await basketColumn()).toBeGreaterThan(21);

    await page.keyboard.press('Space');
    await expect.poll(basketColumn).toBe(21);
    await setSky('.'.repeat(40));
    await expect.poll(status).toMatch(/^Score: (0|-\d+) +You lost! Press Space$/);
    // Lines have been unlinked meanwhile, and their sprites have gone with them.
    expect((await sprites()).filter(({ text }) => /^[ $.]{40}$/.test(text))).toHaveLength(20);
  } finally {
    site.close();
  }
});

import { expect, test } from './support/test';

test('a prompt is fetched in play, announced with its key, and not given again after a reload', async ({
  player,
  page,
  engine,
}) => {
  const announcement = page.locator('p.unseen[role=status]');
  const startRun = async () => {
    const fetched = Promise.all([page.waitForResponse(/\/prompts-/), page.waitForResponse(/\/live-prompts-/)]);
    await player.press('Enter');
    await fetched;
  };
  const jump = 'Keep jumping to stay up (Space)';
  const { inputs } = engine
    .fly(engine.setupOf(await player.open('game=flappy-block&seed=3')), { untilTick: 1200 })
    .recording();
  await startRun();
  await expect.poll(() => player.frames(1, 0).then(() => announcement.textContent())).toBe(jump);
  // On the page, and so in front of whatever passes on the canvas.
  await expect(page.locator('.prompt')).toHaveText(`> ${jump} <`);
  await player.perform(inputs.slice(0, 240));

  await player.open('game=flappy-block&seed=3');
  await startRun();
  await player.perform(inputs.slice(0, 120));
  await expect(announcement).toHaveText('');
  await expect(page.locator('.prompt')).toHaveCount(0);
  await player.perform(inputs.slice(120));
  await expect(announcement).toHaveText(/^(Magic time hides the walls \(S\)|A black box turns gravity over)$/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("Ace's ready card shows its planes, and a tap on More gives the other actions", async ({ player, page }) => {
    await player.open('game=sky-fight&mode=ace');
    await page.locator('.ready h1').tap();
    await expect(page.getByRole('figure')).toHaveText([/1111.*dives/s, /2222.*weaves/s, /3333.*blocks/s]);
    await expect(page.locator('.ready button')).toHaveText(['Start', 'Daily', 'Menu', 'More']);
    await expect(player.button('More')).toBeInViewport({ ratio: 1 });
    await player.button('More').tap();
    await expect(page.locator('.popup button')).toHaveText(['Race the computer', 'Practise', 'Classic', 'Ranking']);
    await player.button('Ranking').tap();
    await expect(page.getByText('No runs here yet')).toBeVisible();
    expect((await player.inspect()).phase).toBe('ready');
  });
});

import { copiedBy, expect, test } from './support/test';

test('a hall that has been reached is practised from the same moment each time, and earns nothing', async ({
  player,
  page,
  engine,
}) => {
  const real = engine.fly(engine.seedSetup({ game: 'flappy-block', mode: 'classic' }, 3), { untilTick: 4200 });
  const stored = engine.storedRunOf(real, { speed: 100, par: 0, date: 0, origin: 'fresh', name: '' });
  await player.open('game=flappy-block&seed=3&from=2');
  await expect(page.getByRole('alert')).toContainText("You haven't reached hall 2 yet");
  await player.dropFile('backup.json', await engine.backupFile({ runs: [stored] }).text());
  await player.click('Practise');
  await expect(player.button(/^Hall 3/)).toBeDisabled();
  await player.click(/^Hall 2/);
  await player.settle('countdown');
  const { tick, score } = await player.inspect();
  expect(score).toBeGreaterThanOrEqual(15);

  await player.seconds(1.3);
  await player.finish();
  const link = await copiedBy(page, () => player.press('KeyC'));
  expect(await engine.decodeReplay(engine.catalog, link)).toMatchObject({ replay: { practice: true } });
  await player.press('Space');
  expect(await player.inspect()).toMatchObject({ phase: 'countdown', tick });
  await player.seconds(1.3);
  await player.finish();
  await player.click('Play for real');
  await player.settle('ready');
  await expect(await player.ranking()).toHaveCount(1);

  // The practice panel's styles stay loaded, and mustn't reach the editor's row of parts.
  await player.click('Back', 'Make a course', 'Nothing');
  await expect(player.button('Black box').locator('..')).toHaveCSS('display', 'flex');
});

import { expect, test } from './support/test';

test('the second act opens with its own story, and room 20 ends it', async ({ player, page, engine }) => {
  await player.open('game=flappy-block&mode=escape&room=11');
  await expect(page.getByRole('dialog')).toContainText('The factory has other dogs');

  await player.open('game=flappy-block&mode=escape&room=20');
  expect(await player.scenery()).toBe('claw');
  await player.fly(engine);
  const result = page.getByRole('dialog', { name: 'Every dog is free' });
  await expect(result).toContainText('sticks fast in the door');
  await expect(result).toContainText('of 30 stars in act 2');
});

test('the endless level is open from the start, and keeps a record in walls', async ({ player, page, engine }) => {
  await player.open('game=flappy-block&mode=escape');
  await player.click('Endless');
  await expect(page.getByRole('dialog', { name: 'Flappy Block: Escape, endless' })).toBeVisible();
  await player.settle('ready');
  await player.fly(engine, { untilTick: 600 });
  expect(await player.finish()).toMatchObject({ room: null, score: 1 });
  expect((await player.open('game=flappy-block&mode=escape&seed=daily')).record).toBe(1);
});

import { expect, test } from 'vitest';
import { seconds } from '../../src/core/units';
import { Run } from '../../src/runs/run';
import { GameArt } from '../../src/scenes/draw/game-art';
import { watchRun } from '../support/fake-painter';
import { EVERY_MODE, range, start, stepOn, wander } from '../support/play';

test.each(EVERY_MODE)('%s: awaited scenery is in the first frame, which is the same every time', async (_, name) => {
  const run = start(name, 5);
  for (const _ of range(seconds(2))) stepOn(run, wander(run.world, 3));
  const [bare, first, second] = [
    await watchRun(run),
    await watchRun(run, { withScenery: true }),
    await watchRun(run, { withScenery: true }),
  ];
  expect([bare.art.backdrop, first.art.backdrop.name]).toEqual([null, expect.any(String)]);
  expect(second.compose({ elapsedSeconds: 0.5 })).toEqual(first.compose({ elapsedSeconds: 0.5 }));
});

test('ghosts lie under the level, the level under the player, and an overlay under only the score line', async () => {
  const run = start({ game: 'flappy-block', mode: 'classic' });
  const { view, compose } = await watchRun(run);
  const ghost = { name: 'Ada', run: new Run(run.setup), recording: { setup: run.setup, inputs: new Uint8Array(9) } };
  const drawn = compose({ ghosts: [ghost], overlay: ({ painter, inks }) => painter.text('overlay', 0, 0, inks.text) });
  const depths = [
    ({ ink }) => ink.words === 'Ada',
    ({ text }) => text.includes('####'),
    ({ ink }) => ink === view.playerInk(run.world),
    ({ text }) => text === 'overlay',
    ({ ink }) => ink === view.inks.caption,
  ].map((isWanted) => drawn.findIndex(isWanted));
  expect(depths).not.toContain(-1);
  expect(depths).toEqual(depths.toSorted((a, b) => a - b));
  expect(compose({ isCabinet: true }).filter(({ ink }) => ink === view.inks.caption)).toEqual([]);
});

test('scenery that fails to load rejects for whoever awaits it, and is asked for again', async () => {
  const run = start({ game: 'sky-fight', mode: 'classic' });
  const { game, look, context } = (await watchRun(run)).art;
  const answers = [() => Promise.reject(new Error('offline')), game.loadScenery];
  const art = new GameArt({ ...game, loadScenery: () => answers.shift()() }, look, context);
  art.startRun();
  await expect(art.awaitScenery(run.world)).rejects.toThrow('offline');
  await art.awaitScenery(run.world);
  expect(art.scenery).not.toBeNull();
});

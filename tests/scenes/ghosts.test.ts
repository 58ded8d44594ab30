import { expect, test } from 'vitest';
import { IDLE, LEFT } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { Run } from '../../src/runs/run';
import { drawGhosts } from '../../src/scenes/draw/draw-ghosts';
import { watchRun } from '../support/fake-painter';
import { EVERY_MODE, range, start, stepOn } from '../support/play';

/** What one frame draws of the ghosts, in pixels, with cells of 10 by 20. */
async function drawnFor(run, ghosts) {
  const { view, frame } = await watchRun(run);
  const drawn = frame(() => drawGhosts(view, ghosts, 1));
  const tags = drawn.filter(({ ink }) => ink.words);
  return { view, tags, bodies: drawn.filter((each) => !tags.includes(each)) };
}

function ghostOf(name, setup, inputs, untilTick) {
  const recording = { setup, inputs };
  return { name, recording, run: Run.replay(recording, untilTick) };
}

test('each ghost is at its own position, fainter than the player and in another ink', async () => {
  const run = start({ game: 'sky-fight', mode: 'classic', rules: 1 });
  const ghosts = range(8).map((index) => ghostOf('A', run.setup, new Uint8Array(1000).fill(LEFT), index * 10));
  const { view, bodies } = await drawnFor(run, ghosts);
  expect(new Set(bodies.map(({ x }) => x)).size).toBe(8);
  expect(Math.max(...bodies.map(({ alpha }) => alpha))).toBeLessThan(0.5);
  expect(bodies.map(({ ink }) => ink)).not.toContain(view.playerInk(run.world));
});

test('a long name is cut between whole characters', async () => {
  const run = start(EVERY_MODE[0][1]);
  const { tags } = await drawnFor(run, [ghostOf('Ada and🇯🇵 others 👍🏽🇫🇷', run.setup, new Uint8Array(100), 0)]);
  expect(tags[0].ink.words).toBe('Ada and🇯🇵… 👍🏽🇫🇷');
});

test.each(EVERY_MODE)('eight ghosts on one spot in %s have eight tags, apart and on the board', async (_, name) => {
  const run = start(name);
  const names = ['Ada', 'علي', '李小龍', 'A long name here', 'Bo', 'Cy', 'Di', 'Ed'];
  const { tags } = await drawnFor(
    run,
    names.map((each) => ghostOf(each, run.setup, new Uint8Array(100), 0)),
  );
  const { columns, rows } = run.world.config.board;
  expect(tags.map(({ ink }) => ink.words)).toEqual(names.with(3, 'A long n…ere'));
  expect(new Set(tags.map(({ y }) => Math.round(y / 20))).size).toBe(8);
  for (const { x, y, ink } of tags) {
    expect(Math.min(x, y, columns * 10 - x - ink.cell.width, rows * 20 - y - 20)).toBeGreaterThanOrEqual(0);
  }
});

test('a ghost that drops out leaves a named marker, which falls behind and goes', async () => {
  const run = start({ game: 'flappy-block', mode: 'classic' });
  const ghost = ghostOf('Ada', run.setup, new Uint8Array(1000));
  const markerAfter = async (time) => {
    while (run.world.tick < ghost.run.world.tick + seconds(time)) stepOn(run, IDLE);
    return drawnFor(run, [ghost]);
  };
  const [atOnce, soon, later] = [await markerAfter(0), await markerAfter(0.5), await markerAfter(4)];
  expect(atOnce.tags[0].ink.words).toBe('Ada out');
  expect(soon.bodies[0].y).toBe(atOnce.bodies[0].y);
  expect(soon.bodies[0].x).toBeLessThan(atOnce.bodies[0].x - 50);
  expect([...later.tags, ...later.bodies]).toEqual([]);
});

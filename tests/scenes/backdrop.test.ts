import { expect, test } from 'vitest';
import { Backdrop } from '../../src/scenes/draw/backdrop';
import { watchRun } from '../support/fake-painter';
import { start } from '../support/play';

const place = (name, board) => ({
  name,
  colours: { dark: { board, page: board, scenery: '#808080' } },
  behind: ({ painter, inks }) => painter.text(name, 0, 0, inks.far),
});
const [DAY, DUSK] = [place('day', '#000000'), place('dusk', '#0000c8')];

/** A backdrop whose second place comes from `fetchDusk`. `at` moves the run to a place. */
async function travel(fetchDusk) {
  const run = start({ game: 'sky-fight', mode: 'classic' });
  const { inkSet, view, fonts, frame } = await watchRun(run);
  fonts.prepared.length = 0;
  const at = { index: 0 };
  const scenery = { places: [() => DAY, fetchDusk], placeIndex: () => at.index };
  const backdrop = new Backdrop(scenery, 'dark', inkSet, fonts, () => {});
  const next = async (seconds = 0.01) => {
    await Promise.resolve();
    const drawn = frame(() => {
      backdrop.update(view, null, seconds);
      backdrop.draw(view);
    });
    return Object.fromEntries(drawn.map(({ text, alpha }) => [text, alpha]));
  };
  return { run, at, backdrop, fonts, next };
}

test('the next place is fetched and baked once the run is under way, and fades in when it is reached', async () => {
  let fetches = 0;
  const { run, at, backdrop, fonts, next } = await travel(async () => ++fetches && DUSK);
  expect([await next(), await next(), fetches]).toEqual([{ day: 1 }, { day: 1 }, 0]);
  run.step(0);
  for (let frame = 0; frame < 5; frame++) expect(await next()).toEqual({ day: 1 });
  expect([fetches, fonts.prepared]).toEqual([1, [DAY, DUSK]]);

  at.index = 1;
  fonts.piecesLeft = 1;
  expect([await next(), await next()]).toEqual([{ day: 1 }, { day: 1 }]);
  fonts.bakeSome();
  await next();
  expect(await next(0.75)).toEqual({ day: 0.5, dusk: 0.5 });
  expect(backdrop.colour('board')).toBe('#000064');
  expect(await next(0.75)).toEqual({ dusk: 1 });
  expect([backdrop.name, fonts.forgotten]).toEqual(['dusk', [DAY]]);
});

test('a new run and a paused seek cut straight to their place, and places come round again', async () => {
  const { at, backdrop, next } = await travel(() => DUSK);
  await next();
  at.index = 3;
  expect(await next(0)).toEqual({ dusk: 1 });
  at.index = 0;
  backdrop.reset();
  expect(await next()).toEqual({ day: 1 });
});

test('a place that hangs or fails leaves the run where it was, and the next run asks again', async () => {
  const answers = [() => Promise.reject(new Error('offline')), () => new Promise(() => {}), () => DUSK];
  const { at, backdrop, next } = await travel(() => answers.shift()());
  await next();
  at.index = 1;
  for (const _ of ['fails', 'hangs']) {
    expect([await next(), await next()]).toEqual([{ day: 1 }, { day: 1 }]);
    backdrop.reset();
  }
  expect(await next()).toEqual({ dusk: 1 });
});

test('a large place that is cut to is baked over several frames, and drawn only when it is whole', async () => {
  const { at, backdrop, fonts, next } = await travel(() => DUSK);
  await next();
  fonts.piecesLeft = 60;
  at.index = 1;
  expect([await next(0), backdrop.name, backdrop.colour('board')]).toEqual([{}, null, '#0000c8']);
  expect([await next(0), await next(0), backdrop.name]).toEqual([{}, { dusk: 1 }, 'dusk']);
  backdrop.reset();
  expect(await next()).toEqual({ dusk: 1 });
  expect(fonts.forgotten).toEqual([DAY]);
});

test('a place that was awaited is in the next frame, baked or not, and one that fails says so', async () => {
  const answers = [() => Promise.reject(new Error('offline')), async () => DUSK];
  const { run, at, backdrop, fonts, next } = await travel(() => answers.shift()());
  at.index = 3;
  fonts.piecesLeft = 1000;
  await expect(backdrop.awaitPlace(run.world)).rejects.toThrow('offline');
  await backdrop.awaitPlace(run.world);
  expect([await next(), fonts.piecesLeft]).toEqual([{ dusk: 1 }, 1000]);
});

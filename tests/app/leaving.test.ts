import { expect, test, vi } from 'vitest';
import { Play } from '../../src/app/play/play';
import { Refusal } from '../../src/core/refusal';
import { Notices } from '../../src/page/notices';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { seedLevel } from '../../src/runs/setup/level';
import { catalog } from '../support/modes';

const refuse = () => Promise.reject(new Refusal('The browser refuses storage here.'));

test.each([
  ['has no record', async () => null, true],
  ['has yet to say what the record is', () => new Promise(() => {}), false],
  ['is refused', refuse, false],
])('a run that is left is saved, and called a record only if that is known: the store %s', async (_, read, isTold) => {
  const setup = { ...(await catalog.loadMode({ game: 'sky-fight', mode: 'classic' })), level: seedLevel(1) };
  const store = { record: read, bestOnLevel: read, save: vi.fn(read) };
  const needs = { catalog, store, notices: new Notices(), settings: { current: { peek: () => DEFAULT_SETTINGS } } };
  const drivers = [];
  const show = (createDriver) => drivers[drivers.push(createDriver()) - 1];
  const stage = { show, canvas: { canDraw: true }, speaker: { play() {} } };
  const play = new Play(() => ({ setup, origin: 'chosen' }), stage as never, needs as never);
  // Lets the store answer, if it is going to.
  await new Promise((resolve) => setImmediate(resolve));

  play.start();
  drivers[0].advance(100);
  play.leave();
  expect(store.save).toHaveBeenCalledOnce();
  expect(/kept as your record/.test(needs.notices.current.value?.text)).toBe(isTold);
});

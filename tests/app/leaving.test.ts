import { expect, test, vi } from 'vitest';
import { catalog } from '../../harness/modes';
import { Play } from '../../src/app/play/play';
import { Refusal } from '../../src/core/refusal';
import { Notices } from '../../src/page/notices';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { seedLevel } from '../../src/runs/setup/level';
import { aRun } from '../support/stored-runs';

const refuse = () => Promise.reject(new Refusal('The browser refuses storage here.'));

const settle = () => new Promise((resolve) => setImmediate(resolve));
const late = (record) => () =>
  settle()
    .then(settle)
    .then(() => record);
const saved = async () => {};

test.each([
  ['has no record', async () => null, saved, 1, true],
  ['says late that it has none', late(null), saved, 1, true],
  ['says late that it has a better one', late(aRun({ score: 500 })), saved, 0, false],
  ['is full', async () => null, refuse, 1, false],
  ['is refused', refuse, refuse, 1, false],
])(
  'a run that is left is saved and called a record only if it is one: the store %s',
  async (_, read, save, saves, isTold) => {
    const setup = { ...(await catalog.loadMode({ game: 'sky-fight', mode: 'classic' })), level: seedLevel(1) };
    const store = { record: read, bestOnLevel: read, save: vi.fn(save) };
    const needs = { catalog, store, notices: new Notices(), settings: { current: { peek: () => DEFAULT_SETTINGS } } };
    const drivers = [];
    const show = (createDriver) => drivers[drivers.push(createDriver()) - 1];
    const stage = { show, canvas: { canDraw: true }, speaker: { play() {} } };
    const play = new Play(() => ({ setup, origin: 'chosen' }), stage as never, needs as never);
    await settle();

    play.start();
    drivers[0].advance(100);
    play.leave();
    await late(null)().then(settle);
    expect(store.save).toHaveBeenCalledTimes(saves);
    expect(/kept as your record/.test(needs.notices.current.value?.text)).toBe(isTold);
  },
);

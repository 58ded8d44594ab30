import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../../src/games/catalog';
import { EFFECTS } from '../../../src/platform/sound/cues';
import { INSTRUMENTS } from '../../../src/platform/sound/instruments';
import { loadLoop } from '../../../src/platform/sound/loops/load-loop';
import { Sound } from '../../../src/platform/sound/sound';
import { notesOf, secondsOf } from '../../../src/platform/sound/tune';
import { FakeAudioContext } from '../../support/fake-audio';

const FULL = { effectsVolume: 100, musicVolume: 100, muted: false };
const GAME_IDS = GAMES.map(({ id }) => id);

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

function listen(volumes = {}) {
  const context = new FakeAudioContext();
  const sound = new Sound(context);
  sound.setVolumes({ ...FULL, ...volumes });
  vi.advanceTimersByTime(200);
  const wait = (seconds) => {
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      context.currentTime += 0.1;
      vi.advanceTimersByTime(100);
    }
  };
  const startMusic = async (game) => {
    sound.playMusic(game);
    await vi.waitUntil(() => context.played.length > 0, { timeout: 20_000 });
  };
  return { context, sound, wait, startMusic };
}

function heard(cue, amount = 0) {
  const { context, sound } = listen();
  sound.play(cue, amount);
  return context;
}

test.each(Object.keys(EFFECTS))('%s can be heard and does not clip', (cue) => {
  const peak = heard(cue).peak();
  expect(peak).toBeGreaterThan(0.1);
  expect(peak).toBeLessThan(1);
});

test('no two cues are the same notes', () => {
  const tunes = Object.values(EFFECTS).map((effect) =>
    String(notesOf(effect).map(({ instrument, rate }) => [instrument, rate])),
  );
  expect(new Set(tunes).size).toBe(tunes.length);
});

test('a pitch is read by its name, and a wrong one is refused', () => {
  const tune = (steps) => ({ stepSeconds: 0.5, voices: [{ instrument: 'pluck', volume: 1, steps }] });
  const notes = notesOf(tune('A4 . C4 | Bb2 F#5 x')).map(({ start, rate }) => [start, Math.round(rate * 440)]);
  expect(notes).toEqual([
    [0, 440],
    [1, 262],
    [1.5, 117],
    [2, 740],
    [2.5, 440],
  ]);
  expect(() => notesOf(tune('H4'))).toThrow('"H4" is not a pitch');
});

test.each([
  ['caught', 10],
  ['grazed', 20],
])('%s rises in pitch with every step of the multiplier', (cue, points) => {
  const rates = [1, 2, 3, 4, 5, 6, 7, 8].map((multiplier) => heard(cue, multiplier * points).played[0].rate);
  expect(rates).toEqual([...new Set(rates)].sort((a, b) => a - b));
});

test('a crash, the loss and a record in one moment are heard in turn', () => {
  const { context, sound } = listen();
  const [crashed, lost, record] = ['crashed', 'lost', 'record'].map((cue) => {
    sound.play(cue);
    return context.played.splice(0).map(({ at }) => at);
  });
  expect(lost[0] - crashed.at(-1)).toBeGreaterThan(0.3);
  expect(record[0]).toBeGreaterThan(lost.at(-1));
});

test('a cue raised many times in a frame sounds once', () => {
  const { context, sound } = listen();
  for (let count = 0; count < 20; count++) sound.play('passed');
  expect(context.played).toHaveLength(notesOf(EFFECTS.passed).length);
});

test('waking a sleeping context plays the latest cue only', () => {
  const { context, sound } = listen();
  context.state = 'suspended';
  for (const cue of ['won', 'magic', 'jumped']) sound.play(cue);
  expect(context.played).toEqual([]);
  sound.wake();
  expect(context.mix()).toEqual(heard('jumped').mix());
});

test.each([
  [{ muted: true }, [false, false]],
  [{ effectsVolume: 0 }, [false, true]],
  [{ musicVolume: 0 }, [true, false]],
])('with %j, effects and music are heard: %j', async (volumes, expected) => {
  const [effects, music] = [listen(volumes), listen(volumes)];
  effects.sound.play('jumped');
  await music.startMusic('sky-fight');
  expect([effects.context.peak() > 0, music.context.peak() > 0]).toEqual(expected);
});

test('no instrument is built in one go, and the first cue sounds once they all are', () => {
  const context = new FakeAudioContext();
  const built = vi.spyOn(context, 'createBuffer');
  new Sound(context).play('start');
  vi.advanceTimersToNextTimer();
  expect([built.mock.calls, context.played]).toEqual([[], []]);
  vi.runAllTimers();
  expect(built).toHaveBeenCalledTimes(Object.keys(INSTRUMENTS).length);
  expect(context.peak()).toBeGreaterThan(0.1);
});

test.each(GAME_IDS)('every voice of the %s loop is eight bars of eight steps', async (game) => {
  for (const { steps } of (await loadLoop(game)).voices) {
    const bars = steps.split('|').slice(0, -1);
    expect(bars.map((bar) => bar.trim().split(/\s+/).length)).toEqual(Array(8).fill(8));
  }
});

test.each(GAME_IDS)('the %s loop can be heard, does not clip, and comes round on the beat', async (game) => {
  const { context, wait, startMusic } = listen();
  const tune = await loadLoop(game);
  await startMusic(game);
  wait(secondsOf(tune));
  expect(context.played[notesOf(tune).length].at - context.played[0].at).toBeCloseTo(secondsOf(tune), 6);
  const peak = context.peak();
  expect(peak).toBeGreaterThan(0.2);
  expect(peak).toBeLessThan(1);
});

test('asking again for a loop, or changing one’s mind while it loads, leaves one playing; null stops it', async () => {
  const { context, sound, wait, startMusic } = listen();
  for (const game of ['sky-fight', 'flappy-block', null]) sound.playMusic(game);
  await startMusic('sky-fight');
  await vi.dynamicImportSettled();
  sound.playMusic('sky-fight');
  wait(1);
  expect(new Set(context.played.map(({ source }) => source.output.output)).size).toBe(1);
  sound.playMusic(null);
  wait(1);
  expect([context.peak(), vi.getTimerCount()]).toEqual([0, 0]);
});

test('notes missed in a stall are dropped', async () => {
  const { context, wait, startMusic } = listen();
  await startMusic('falling-money');
  context.played.length = 0;
  context.currentTime = 60;
  wait(0.1);
  expect(context.played[0].at).toBeGreaterThanOrEqual(60);
});

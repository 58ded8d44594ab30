import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../../src/games';
import { SHARED_CUES } from '../../../src/platform/sound/cues';
import { INSTRUMENTS } from '../../../src/platform/sound/instruments';
import { song } from '../../../src/platform/sound/song';
import { Sound } from '../../../src/platform/sound/sound';
import { durationOf, notesOf } from '../../../src/platform/sound/tune';
import { FakeAudioContext } from '../../support/fake-audio';
import { EVERY_MODE, start, stepOn } from '../../support/play';

const FULL = { effectsVolume: 100, musicVolume: 100, muted: false };
const SOUNDS = Object.fromEntries(await Promise.all(GAMES.map(async ({ id, loadSounds }) => [id, await loadSounds()])));
const GAME_IDS = Object.keys(SOUNDS);
const EFFECTS = Object.assign({}, SHARED_CUES, ...Object.values(SOUNDS).map(({ cues }) => cues));

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

function listen(volumes = {}) {
  const context = new FakeAudioContext();
  const sound = new Sound(context);
  sound.gameCues = EFFECTS;
  sound.setVolumes({ ...FULL, ...volumes });
  vi.advanceTimersByTime(200);
  const wait = (seconds) => {
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      context.currentTime += 0.1;
      vi.advanceTimersByTime(100);
    }
  };
  const startMusic = (game) => {
    sound.playMusic(SOUNDS[game].music);
    wait(0.1);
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

test.each(GAME_IDS)('no two cues in %s are the same notes', (game) => {
  const tunes = Object.values({ ...SHARED_CUES, ...SOUNDS[game].cues }).map((effect) =>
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
  const refusal = vi.spyOn(context, 'resume').mockRejectedValue(new Error('No gesture yet.'));
  for (const cue of ['won', 'magic', 'jumped']) sound.play(cue);
  expect(context.played).toEqual([]);
  refusal.mockRestore();
  sound.wake();
  expect(context.mix()).toEqual(heard('jumped').mix());
});

test.each([
  [{ muted: true }, [false, false]],
  [{ effectsVolume: 0 }, [false, true]],
  [{ musicVolume: 0 }, [true, false]],
])('with %j, effects and music are heard: %j', (volumes, expected) => {
  const [effects, music] = [listen(volumes), listen(volumes)];
  effects.sound.play('jumped');
  music.startMusic('sky-fight');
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

test.each(GAME_IDS)('the %s loop lasts a minute, and no four bars of its melody come twice', (game) => {
  const { music } = SOUNDS[game];
  expect(durationOf(music)).toBeGreaterThanOrEqual(60);
  const phrases = music.voices[0].steps.match(/([^|]+\|){4}/g);
  expect(phrases.length * 4 * 8 * music.stepSeconds).toBeCloseTo(durationOf(music));
  expect(new Set(phrases).size).toBe(phrases.length);
});

test("a song's parts follow its chords, from the root or from the nearest note, unless a section has its own", () => {
  const part = { volume: 1, lowest: 'E3', steps: '1 2 3 .' };
  const parts = [
    { ...part, instrument: 'bass', isRooted: true },
    { ...part, instrument: 'bell' },
  ];
  const { voices } = song(1, parts, [{ chords: 'Am,Bb7' }, { chords: 'Dm', bell: 'x . F#4 4' }]);
  expect(voices.map(({ steps }) => steps)).toEqual([
    'A3 C4 E4 . A#3 D4 F4 . |D4 F4 A4 . D4 F4 A4 . |',
    'E3 A3 C4 . F3 G#3 A#3 . |x . F#4 F4 x . F#4 F4 |',
  ]);
});

test.each(GAME_IDS)('the %s loop can be heard, does not clip, and comes round on the beat', (game) => {
  const { context, wait, startMusic } = listen();
  const tune = SOUNDS[game].music;
  startMusic(game);
  wait(durationOf(tune));
  expect(context.played[notesOf(tune).length].at - context.played[0].at).toBeCloseTo(durationOf(tune), 6);
  const peak = context.peak();
  expect(peak).toBeGreaterThan(0.2);
  expect(peak).toBeLessThan(1);
});

test('asking again for a loop, or changing it at once, leaves one playing; null stops it', () => {
  const { context, sound, wait, startMusic } = listen();
  for (const game of ['sky-fight', 'flappy-block', null]) sound.playMusic(SOUNDS[game]?.music ?? null);
  startMusic('sky-fight');
  startMusic('sky-fight');
  wait(1);
  expect(new Set(context.played.map(({ source }) => source.output.output)).size).toBe(1);
  sound.playMusic(null);
  wait(1);
  expect([context.peak(), vi.getTimerCount()]).toEqual([0, 0]);
});

test('notes missed in a stall are dropped', () => {
  const { context, wait, startMusic } = listen();
  startMusic('falling-money');
  context.played.length = 0;
  context.currentTime = 60;
  wait(0.1);
  expect(context.played[0].at).toBeGreaterThanOrEqual(60);
});

test.each(GAME_IDS)('voices join the %s loop as its intensity rises, and none leaves', (game) => {
  const heardAt = [0, 0.5, 1].map((intensity) => {
    const { context, sound, wait, startMusic } = listen();
    sound.intensity = intensity;
    startMusic(game);
    wait(10);
    return context.played.map(({ at, rate }) => `${at} ${rate}`);
  });
  for (const [quieter, fuller] of [heardAt.slice(0, 2), heardAt.slice(1)]) {
    expect(quieter.length).toBeGreaterThan(0);
    expect(fuller.length).toBeGreaterThan(quieter.length);
    expect(quieter.filter((note) => !fuller.includes(note))).toEqual([]);
  }
});

test.each(EVERY_MODE)('%s starts at no intensity, and gains some', (_, name) => {
  const run = start(name);
  const { intensity } = SOUNDS[name.game];
  expect(intensity(run.world)).toBe(0);
  while (run.world.tick < 1200) stepOn(run);
  expect(intensity(run.world)).toBeGreaterThan(0);
});

test('an event with no cue is silent', () => {
  expect(heard('no such event').played).toEqual([]);
});

test('the context is suspended once all is quiet, never during a tune or a run, and the next cue wakes it', () => {
  const { context, sound, wait, startMusic } = listen();
  const stateAfter = (seconds) => {
    wait(seconds);
    return context.state;
  };
  sound.play('won');
  expect([stateAfter(1.5), stateAfter(0.5)]).toEqual(['running', 'suspended']);
  context.played.length = 0;
  sound.play('move');
  expect(context.played).toHaveLength(1);
  startMusic('sky-fight');
  expect(stateAfter(5)).toBe('running');
  sound.setVolumes({ ...FULL, muted: true });
  expect(stateAfter(1.5)).toBe('suspended');
  sound.setVolumes(FULL);
  expect(stateAfter(1.5)).toBe('running');
});

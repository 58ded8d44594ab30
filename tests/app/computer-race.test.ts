import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { seedSetup } from '../../harness/modes';
import { atTheirSpeed, ComputerRace, RIVAL_NAMES } from '../../src/app/rivals/computer-race';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { InputLatch } from '../../src/runs/input/input-latch';
import { Session } from '../../src/runs/session';
import { aRun } from '../support/stored-runs';

const setup = seedSetup({ game: 'sky-fight', mode: 'classic' }, 7);
const runOf = (score: number, fields = {}) => aRun({ game: setup.game, mode: setup.mode, score, ...fields });
const RIVALS = [2000, 900, 300].map((score, index) => ({
  ...atTheirSpeed(runOf(score).result),
  name: RIVAL_NAMES[index],
  recording: { setup, inputs: new Uint8Array(200) },
}));

function raceOf({ rivals = signal(RIVALS), ghosts = 'all', best = null } = {}) {
  const attempt = { plan: { setup }, bests: signal({ onLevel: best }), finished: signal(null) };
  const settings = { current: signal({ ...DEFAULT_SETTINGS, ghosts }) };
  return new ComputerRace(attempt as never, rivals, { settings } as never);
}

function sessionAt(tick: number) {
  return new Session({ setup, speed: 100, playedInputs: new Uint8Array(tick) }, new InputLatch());
}

test('a result says whom the run passed and who is next, even after a better one, and at any speed', () => {
  const comparison = 'You passed Bronze Bot · To beat: Silver Bot, 900 m';
  expect(raceOf().verdict(runOf(301))).toEqual({ headline: '3rd of 4', comparison });
  expect(raceOf().verdict(runOf(301, { speed: 70 }))).toEqual({ headline: '3rd of 4', comparison });
  expect(raceOf({ best: runOf(950) }).verdict(runOf(301))).toEqual({ headline: 'This run: 3rd of 4', comparison });
});

test('practice has them beside it, but takes no place', () => {
  const session = sessionAt(50);
  expect(raceOf().follow(session, { practice: true })).toBe('');
  expect(session.shownGhosts).toHaveLength(3);
  expect(raceOf().verdict(runOf(5000, { origin: 'practice' }))).toBeNull();
});

test.each([
  ['all', RIVAL_NAMES],
  ['next', ['Bronze Bot']],
  ['none', []],
])('rivals who come late join level with the run, and the ghosts setting "%s" chooses among them', (ghosts, shown) => {
  const rivals = signal([]);
  const [race, session] = [raceOf({ rivals, ghosts }), sessionAt(100)];
  expect(race.follow(session, { practice: false })).toBe('');
  expect(race.verdict(runOf(301))).toBeNull();

  rivals.value = RIVALS;
  race.follow(session, { practice: false });
  expect(race.follow(session, { practice: false })).toBe('4th of 4 · To beat: Bronze Bot, 300 m');
  expect(session.ghosts.map(({ run }) => run.world.tick)).toEqual([100, 100, 100]);
  expect(session.shownGhosts.map(({ name }) => name)).toEqual(shown);
});

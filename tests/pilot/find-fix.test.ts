import { expect, test } from 'vitest';
import { seedSetup, stylesOf } from '../../harness/modes';
import { ACTION, IDLE, LEFT, RIGHT } from '../../src/core/input';
import { findFix } from '../../src/pilot/find-fix';
import { fly } from '../../src/pilot/pilot';
import { findWayOut } from '../../src/pilot/way-out';
import { Run } from '../../src/runs/run';

/** A letter is a tenth of a second: left, right, a jump at its start, or nothing. */
function inputsOf(text: string) {
  const tenth = (letter) =>
    Array.from({ length: 12 }, (_, tick) => ({ L: LEFT, R: RIGHT, J: tick ? IDLE : ACTION })[letter] ?? IDLE);
  return Uint8Array.from([...text].flatMap(tenth));
}

test.each([
  ['J..J.', 'J.J....', 'action', 'late', '0.1 s'],
  ['J.J..', 'J...J..', 'action', 'early', '0.2 s'],
  ['J....', 'J.J....', 'action', 'missing', ''],
  ['J.........J', 'J.J........', 'action', 'missing', ''],
  ['J.J..', 'J..........', 'action', 'needless', ''],
  ['...LL', 'LLLL...', 'left', 'late', '0.3 s'],
  ['.RRR', '.LLLL..', 'left', 'missing', ''],
  ['RR...', 'RRRR...', 'right', 'short', ''],
  ['RRRRR', 'RR.....', 'right', 'long', ''],
])('%s against %s is %s %s %s', (player, wayOut, control, fault, by) => {
  expect(findFix(inputsOf(player), inputsOf(wayOut))).toEqual({ control, fault, by });
});

test('less than a tenth is not called 0.0 s, and runs that never part have no fix', () => {
  expect(findFix(Uint8Array.of(0, 0, ACTION), Uint8Array.of(ACTION, 0, 0, 0)).by).toBe('a split second');
  expect(findFix(inputsOf('J.'), inputsOf('J.J'))).toBeNull();
});

test('a player who stops jumping is told of the jump that was missing', () => {
  const setup = seedSetup({ game: 'flappy-block', mode: 'classic' }, 3);
  const run = fly(setup, stylesOf(setup), { untilTick: 400 });
  while (!run.isOver) run.step(IDLE);
  const { inputs } = findWayOut(run.recording(), stylesOf(setup)).recording;
  expect(findFix(run.recording().inputs, inputs)).toMatchObject({ control: 'action', fault: 'missing' });
  expect(Run.replay({ setup, inputs }).isOver).toBe(false);
});

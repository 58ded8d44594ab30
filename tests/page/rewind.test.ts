import { expect, test } from 'vitest';
import { seedSetup } from '../../harness/modes';
import { rewindOf } from '../../src/page/play/rewind';
import { Run } from '../../src/runs/run';

const lasting = (ticks) => Uint8Array.from({ length: ticks }, (_, tick) => tick % 3);

test('a rewind keeps all but the last three seconds, or fewer where the way out was earlier', () => {
  expect(rewindOf(lasting(1000), undefined).inputs).toEqual(lasting(640));
  expect(rewindOf(lasting(1000), undefined, 900).inputs).toHaveLength(640);
  expect(rewindOf(lasting(1000), undefined, 300).inputs).toHaveLength(300);
  expect(rewindOf(lasting(100), undefined).inputs).toHaveLength(0);
});

test('each rewind from the same loss goes further back, until the player gets past it', () => {
  const first = rewindOf(lasting(2000), undefined);
  const second = rewindOf(lasting(2000), first);
  const duringCountIn = rewindOf(second.inputs, second);
  const past = rewindOf(lasting(3000), duringCountIn);
  expect([first, second, duringCountIn, past].map(({ inputs }) => inputs.length)).toEqual([1640, 1280, 920, 2640]);
});

test('Rush knows where the shift that was lost began', () => {
  const run = new Run(seedSetup({ game: 'falling-money', mode: 'rush' }, 2));
  while (!run.isOver) run.step(0);
  const { start } = run.setup.ruleset.section;
  expect([start(run.world.tick), start(run.world.tick + 1)]).toEqual([0, run.world.tick]);
});

test('restarting a section lands on its start every time, and only a rewind from there leaves it', () => {
  const first = rewindOf(lasting(2000), undefined, 1000, 1000);
  const second = rewindOf(lasting(2000), first, 1000, 1000);
  const duringCountIn = rewindOf(second.inputs, second, undefined, 0);
  expect([first, second, duringCountIn].map(({ inputs }) => inputs.length)).toEqual([1000, 1000, 640]);
});

import { describe, expect, it } from 'vitest';
import { IDLE } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { WALL_DEFAULTS } from '../../src/courses/course';
import { endTickOf } from '../../src/games/falling-money/shifts';
import { newSetup } from '../../src/games/registry';
import { fly, flyOn } from '../../src/pilot/pilot';
import { findWayOut } from '../../src/pilot/way-out';
import { Run } from '../../src/runs/run';
import { EVERY_MODE, range, start, wait } from '../support/play';

const RUSH = { game: 'falling-money', mode: 'rush' } as const;

/** A loss by letting go of the keys: at once, or in Rush with a full basket still to bank. */
function lossIn(name) {
  for (const seed of range(20)) {
    const run = start(name, seed);
    if (name.mode === 'rush') {
      const { Load } = run.world.components;
      while (Load.amount[run.world.player] < 60) flyOn(run, { untilTick: run.world.tick + seconds(1) });
    }
    wait(run, seconds(200));
    if (run.world.outcome === 'lost' && (name.mode !== 'rush' || run.world.tick === endTickOf(1)))
      return run.recording();
  }
  throw new Error('Doing nothing never lost.');
}

describe('the way out', () => {
  it.each(EVERY_MODE)("in %s keeps the player's run up to a late takeover, and outlives the loss", (_title, name) => {
    const lost = lossIn(name);
    const lossTick = lost.inputs.length;
    const { recording, takeoverTick } = findWayOut(lost);
    expect(takeoverTick).toBeGreaterThanOrEqual(lossTick - seconds(5));
    expect(recording.inputs.slice(0, takeoverTick)).toEqual(lost.inputs.slice(0, takeoverTick));
    const { outcome, ticks } = Run.replay(recording).result();
    expect(outcome === 'won' || (outcome === null && ticks === lossTick + seconds(2))).toBe(true);

    const aBeatLater = Run.replay(lost, takeoverTick + seconds(0.05));
    expect(flyOn(aBeatLater, { untilTick: lossTick + seconds(2) }).world.outcome).toBe('lost');
  });

  it('is not found before an impossible wall', () => {
    const walls = [5, 26].map((gap, index) => ({ ...WALL_DEFAULTS, gap, spacing: index === 0 ? 40 : 10 }));
    const run = fly(newSetup({ game: 'flappy-block', mode: 'classic' }, { seed: 0, course: { name: 'Shut', walls } }));
    expect(findWayOut(run.recording())).toBeNull();
  });

  it('is not found when a quota was out of reach for longer than five seconds', () => {
    const run = fly(newSetup(RUSH, { seed: 1 }), { untilTick: endTickOf(4) });
    while (!run.isOver) run.step(IDLE);
    expect(findWayOut(run.recording())).toBeNull();
  });
});

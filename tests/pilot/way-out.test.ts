import { describe, expect, it } from 'vitest';
import { courseSetup, seedSetup, stylesOf } from '../../harness/modes';
import { IDLE } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { Timetable } from '../../src/games/falling-money/shift-plans';
import { RUSH_TABLE_1 } from '../../src/games/falling-money/tables';
import { WALL_DEFAULTS } from '../../src/games/flappy-block/courses/course';
import { fly, flyOn } from '../../src/pilot/pilot';
import { findWayOut } from '../../src/pilot/way-out';
import { Run } from '../../src/runs/run';
import { EVERY_MODE, range, start, wait } from '../support/play';

const timetable = new Timetable(RUSH_TABLE_1);
const RUSH = { game: 'falling-money', mode: 'rush' } as const;

/** A loss by letting go of the keys: at once, or in Rush with a full basket still to bank. */
function lossIn(name) {
  for (const seed of range(20)) {
    const run = start(name, seed);
    if (name.mode === 'rush') {
      const { Load } = run.world.components;
      while (Load.amount[run.world.player] < 60) flyOn(run, stylesOf(name), { untilTick: run.world.tick + seconds(1) });
    }
    wait(run, seconds(200));
    if (run.world.outcome === 'lost' && (name.mode !== 'rush' || run.world.tick === timetable.endTickOf(1)))
      return run.recording();
  }
  throw new Error('Doing nothing never lost.');
}

describe('the way out', () => {
  it.each(EVERY_MODE)("in %s keeps the player's run up to a late takeover, and outlives the loss", (_title, name) => {
    const lost = lossIn(name);
    const lossTick = lost.inputs.length;
    const { recording, takeoverTick } = findWayOut(lost, stylesOf(name));
    expect(takeoverTick).toBeGreaterThanOrEqual(lossTick - seconds(5));
    expect(recording.inputs.slice(0, takeoverTick)).toEqual(lost.inputs.slice(0, takeoverTick));
    const { outcome, ticks } = Run.replay(recording).result();
    expect(outcome === 'won' || (outcome === null && ticks === lossTick + seconds(2))).toBe(true);

    const aBeatLater = Run.replay(lost, takeoverTick + seconds(0.05));
    expect(flyOn(aBeatLater, stylesOf(name), { untilTick: lossTick + seconds(2) }).world.outcome).toBe('lost');
  });

  it('is not found before an impossible wall', () => {
    const walls = [5, 26].map((gap, index) => ({ ...WALL_DEFAULTS, gap, spacing: index === 0 ? 40 : 10 }));
    const setup = courseSetup({ name: 'Shut', walls });
    const run = fly(setup, stylesOf(setup));
    expect(findWayOut(run.recording(), stylesOf(run.setup))).toBeNull();
  });

  it('is not found when a quota was out of reach for longer than five seconds', () => {
    const run = fly(seedSetup(RUSH, 1), stylesOf(RUSH), { untilTick: timetable.endTickOf(4) });
    while (!run.isOver) run.step(IDLE);
    expect(findWayOut(run.recording(), stylesOf(run.setup))).toBeNull();
  });
});

import { addComponent } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { ACTION, IDLE } from '../../../src/core/input';
import { cells, seconds } from '../../../src/core/units';
import { aceTable } from '../../../src/games/sky-fight/ace-tables';
import { boardText } from '../../../src/runs/board-text';
import type { Run } from '../../../src/runs/run';
import { arrivals, hold, madeSince, only, placeOf, range, start, stepOn, wait, wander } from '../../support/play';
import { chargedAce, rightOfPlayer, sendEnemy } from '../../support/staged';

const { ace, fleet } = aceTable(3);
const { cut, dash, graze } = ace;
const DASH_COLUMNS = (dash.columnsPerSecond * dash.durationTicks) / seconds(1);
const POST = ['1', '1', '1'];

/** A plane that all but stands still, level with the player and so many columns to the right. */
const standBeside = (run: Run, columns: number) =>
  sendEnemy(run, POST, rightOfPlayer(run) + columns, placeOf(run).y, 1);
const dashThrough = (run: Run) => [...hold(run, ACTION, 1), ...wait(run, dash.durationTicks - 1)];

describe("version 3's dash", () => {
  it('passes through planes, and scores each at a multiplier that it raises', () => {
    const run = chargedAce(3);
    const [{ x }, { score, tick }] = [placeOf(run), run.world];
    standBeside(run, 5);
    standBeside(run, 20);
    const heard = dashThrough(run);
    // It stood at x4, and each plane is grazed on the way in.
    expect(only('cut', heard).map(({ amount }) => amount / cut.points)).toEqual([5, 7]);
    const distance = Math.floor(run.world.tick / 6) - Math.floor(tick / 6);
    expect(run.world.score - score - distance).toBe(12 * cut.points + 10 * graze.points);
    expect([run.world.outcome, placeOf(run).x - x]).toEqual([null, DASH_COLUMNS]);
    expect(boardText(run).slice(1).join('')).not.toContain('1');
  });

  it('keeps the multiplier alive, even with a plane that was grazed long before', () => {
    const run = chargedAce(3);
    standBeside(run, 1);
    wait(run, graze.fadeTicks - 10);
    const [{ tick }] = only('cut', dashThrough(run));
    expect(only('lapsed', wait(run, 2 * graze.fadeTicks))[0].tick).toBe(tick + graze.fadeTicks - 1);
  });

  it('never ends in a crash with a plane whose outline it has entered', () => {
    for (const { text, width, height } of fleet.enemies) {
      for (const across of range(width + fleet.player.width - 1).filter((column) => column % 3 === 0)) {
        for (const down of range(height)) {
          const run = chargedAce(3);
          const { x, y } = placeOf(run);
          sendEnemy(run, text.split('\n'), x + DASH_COLUMNS + 1 - width + across, y - down, cells(0.02));
          const heard = [...dashThrough(run), ...wait(run, seconds(1))];
          expect([only('cut', heard).length, run.world.outcome]).toEqual([1, null]);
        }
      }
    }
  });

  it('goes on cutting for a moment after it has ended, and no longer', () => {
    const outcomeAfter = (ticks: number) => {
      const run = chargedAce(3);
      dashThrough(run);
      wait(run, ticks);
      standBeside(run, -3);
      wait(run, 1);
      return run.world.outcome;
    };
    expect([outcomeAfter(cut.afterTicks - 3), outcomeAfter(cut.afterTicks)]).toEqual([null, 'lost']);
  });

  it("doesn't cut a carrier", () => {
    const run = chargedAce(3);
    addComponent(run.world, standBeside(run, 5), run.world.components.HullSection);
    expect([only('cut', dashThrough(run)), run.world.outcome]).toEqual([[], 'lost']);
  });

  it("leaves the level as it is, which is version 2's, however many planes it cuts", () => {
    const ticks = seconds(200);
    const run = start({ game: 'sky-fight', mode: 'ace', rules: 3 }, 5);
    const { world } = run;
    const met = [];
    let cuts = 0;
    while (world.tick < ticks) {
      const serial = world.entitiesMade;
      world.components.Dash.charge[world.player] = dash.grazesToCharge;
      stepOn(run, wander(world, 1) | (world.tick % 30 === 0 ? ACTION : IDLE));
      cuts += world.events.filter(({ type }) => type === 'cut').length;
      if (world.entitiesMade > serial) met.push(...madeSince(run, serial).map((plane) => placeOf(run, plane)));
    }
    expect(cuts).toBeGreaterThan(50);
    expect(met).toEqual(arrivals(start({ ...run.setup, rules: 2 }, 5), ticks).map(({ x, y }) => ({ x, y })));
  });
});

import { describe, expect, it } from 'vitest';
import { seedSetup, stylesOf } from '../../harness/modes';
import { createEntity, touchable } from '../../src/components/world/entities';
import { artOf } from '../../src/core/art';
import { ACTION, MAGIC, STEERING } from '../../src/core/input';
import { CELL, cells, seconds } from '../../src/core/units';
import { aim } from '../../src/games/flappy-block/pilot/aim';
import { fly, flyOn, Pilot, parTicks } from '../../src/pilot/pilot';
import { Run } from '../../src/runs/run';
import type { ModeName } from '../../src/runs/setup/mode';
import PAR from '../fixtures/par.json';
import { EVERY_MODE, range, start } from '../support/play';
import { factoryOf } from '../support/staged';

const FLAPPY: ModeName = { game: 'flappy-block', mode: 'classic' };
const QUARTER_SECOND = seconds(0.25);

describe.each(EVERY_MODE)('the pilot in %s', (_title, name) => {
  const flown = () => flyOn(start(name), stylesOf(name), { untilTick: seconds(30), greedy: true });

  it('changes its input only every 50 ms, presses at most six times a second, and uses no Magic time', () => {
    const { inputs } = flown().recording();
    const pressTicks = range(inputs.length).filter((tick) => inputs[tick] & ~((inputs[tick - 1] ?? 0) & STEERING));
    const steeringTicks = range(inputs.length).filter((tick) => (inputs[tick] ^ (inputs[tick - 1] ?? 0)) & STEERING);
    expect(pressTicks.length).toBeGreaterThan(2);
    expect([...pressTicks, ...steeringTicks].filter((tick) => tick % seconds(0.05) !== 0)).toEqual([]);
    expect(pressTicks.filter((tick, index) => pressTicks[index + 6] - tick <= seconds(1))).toEqual([]);
    expect(inputs.some((input) => input & MAGIC)).toBe(false);
  });

  it('makes a recording that replays to the same result', () => {
    const run = flown();
    expect(run.world.outcome).not.toBe('lost');
    expect(Run.replay(run.recording()).result()).toEqual(run.result());
  });

  it('plays the same whatever is off screen, new on screen, or still to come', () => {
    const honest = flown().recording().inputs;
    const run = start(name);
    const { world } = run;
    const { Collider, Position, Glyphs } = world.components;
    // The pilot is shown another seed's future, and the negative of everything that it should not know yet.
    const config = { ...start(name, 2).world.config, table: { ...world.table, seed: 2 } };
    const shownWorld = Object.create(world, { config: { value: config } });
    const pilot = new Pilot(Object.create(run, { world: { value: shownWorld } }), stylesOf(name), { greedy: true });
    const firstSeen = new Map<number, number>();
    let disguises = 0;
    while (world.tick < honest.length && !run.isOver) {
      const texts = Glyphs.text.slice();
      for (const entity of world.queries.colliders) {
        const serial = Collider.serial[entity];
        const isOnScreen =
          Position.x[entity] < cells(world.config.board.columns) && Position.y[entity] > -Glyphs.height[entity] * CELL;
        if (isOnScreen && !firstSeen.has(serial)) firstSeen.set(serial, world.tick);
        if (world.tick - (firstSeen.get(serial) ?? Infinity) >= QUARTER_SECOND) continue;
        Glyphs.text[entity] = Glyphs.text[entity].replace(/./g, (glyph) => (glyph === ' ' ? '.' : ' '));
        disguises++;
      }
      const input = pilot.nextInput();
      Object.assign(Glyphs.text, texts);
      run.step(input);
    }
    expect(disguises).toBeGreaterThan(0);
    expect(run.recording().inputs).toEqual(honest);
  });
});

describe('the pilot', () => {
  it('takes nearly every black box when greedy, and so flies upside down', () => {
    const run = start(FLAPPY, 3);
    const pilot = new Pilot(run, stylesOf(FLAPPY), { greedy: true });
    const [met, taken] = [new Set(), []];
    const { Collider, Position } = run.world.components;
    while (run.world.tick < seconds(120) && !run.isOver) {
      run.step(pilot.nextInput());
      taken.push(...run.world.events.filter(({ type }) => type === 'reversed'));
      for (const entity of run.world.queries.blackBoxes) {
        if (Position.x[entity] < Position.x[run.world.player] + cells(10)) met.add(Collider.serial[entity]);
      }
    }
    expect(met.size).toBeGreaterThan(3);
    expect(taken.length).toBeGreaterThanOrEqual(0.8 * met.size);
  });

  it('can take over from a player in the middle of Magic time', () => {
    const run = fly(seedSetup(FLAPPY, 4), stylesOf(FLAPPY), { untilTick: seconds(10) });
    run.step(MAGIC | ACTION);
    expect(flyOn(run, stylesOf(FLAPPY), { untilTick: seconds(25) }).result()).toMatchObject({
      ticks: seconds(25),
      outcome: null,
    });
  });

  it.each([false, true])('steers round a hazard that it has never met (greedy: %s)', (greedy) => {
    const run = factoryOf([{ spacing: 150 }]);
    const { world } = run;
    const saw = touchable(world, 'saw', artOf(['XXX', 'XXX', 'XXX']), cells(70), cells(15));
    createEntity(world, { ...saw, Hazard: {}, Carried: {}, Velocity: {} });
    expect(aim(world, greedy)).toBe(cells(16.5));
    expect(flyOn(run, stylesOf(FLAPPY), { greedy }).world.outcome).toBe('won');
  });

  it('sets par at its own winning time', () => {
    const setup = seedSetup({ game: 'falling-money', mode: 'classic' }, 5);
    expect(fly(setup, stylesOf(setup)).result()).toMatchObject({
      outcome: 'won',
      ticks: parTicks(setup, stylesOf(setup)),
    });
  });

  it('sets the par that the first release set', () => {
    const pars = PAR.ticksBySeed.map((_, seed) => parTicks(seedSetup(PAR, seed), stylesOf(PAR)));
    expect(pars).toHaveLength(50);
    expect(pars).toEqual(PAR.ticksBySeed);
  });
});

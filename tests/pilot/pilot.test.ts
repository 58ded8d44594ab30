import { describe, expect, it } from 'vitest';
import { ACTION, MAGIC, STEERING } from '../../src/core/input';
import { CELL, cells, seconds } from '../../src/core/units';
import type { ModeName } from '../../src/games/catalog';
import { newSetup } from '../../src/games/registry';
import { parTicks } from '../../src/pilot/par';
import { fly, flyOn, Pilot } from '../../src/pilot/pilot';
import { Run } from '../../src/runs/run';
import { EVERY_MODE, range, start } from '../support/play';

const FLAPPY: ModeName = { game: 'flappy-block', mode: 'classic' };
const QUARTER_SECOND = seconds(0.25);

describe.each(EVERY_MODE)('the pilot in %s', (_title, name) => {
  const flown = () => flyOn(start(name), { untilTick: seconds(30), greedy: true });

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
    const rules = { ...world.rules, generator: start(name, 2).world.rules.generator };
    const shownWorld = Object.create(world, { rules: { value: rules } });
    const pilot = new Pilot(Object.create(run, { world: { value: shownWorld } }), { greedy: true });
    const firstSeen = new Map<number, number>();
    let disguises = 0;
    while (world.tick < honest.length && !run.isOver) {
      const texts = Glyphs.text.slice();
      for (const entity of world.queries.colliders) {
        const serial = Collider.serial[entity];
        const isOnScreen =
          Position.x[entity] < cells(world.rules.board.columns) && Position.y[entity] > -Glyphs.height[entity] * CELL;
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
    const pilot = new Pilot(run, { greedy: true });
    const [met, taken] = [new Set(), []];
    const { Glyphs, Collider, Position } = run.world.components;
    while (run.world.tick < seconds(120) && !run.isOver) {
      run.step(pilot.nextInput());
      taken.push(...run.world.events.filter(({ type }) => type === 'reversed'));
      for (const entity of run.world.queries.carried) {
        const isReached = Position.x[entity] < Position.x[run.world.player];
        if (Glyphs.kind[entity] === 'black-box' && isReached) met.add(Collider.serial[entity]);
      }
    }
    expect(met.size).toBeGreaterThan(3);
    expect(taken.length).toBeGreaterThanOrEqual(0.8 * met.size);
  });

  it('can take over from a player in the middle of Magic time', () => {
    const run = fly(newSetup(FLAPPY, { seed: 4 }), { untilTick: seconds(10) });
    run.step(MAGIC | ACTION);
    expect(flyOn(run, { untilTick: seconds(25) }).result()).toMatchObject({ ticks: seconds(25), outcome: null });
  });

  it('sets par at its own winning time', () => {
    const setup = newSetup({ game: 'falling-money', mode: 'classic' }, { seed: 5 });
    expect(fly(setup).result()).toMatchObject({ outcome: 'won', ticks: parTicks(setup) });
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../src/core/refusal';
import { CELL, seconds } from '../../../src/core/units';
import { describeValue, parseValue, shownUnitOf } from '../../../src/runs/inspection/readable';
import { watchRun } from '../../support/fake-painter';
import { flightOf, inspectionOf } from '../../support/inspecting';
import { EVERY_MODE, stateOf } from '../../support/play';

const MONEY = flightOf({ game: 'falling-money', mode: 'classic' });
const [BASKET, SPAWNER] = [1, 4];

function failureOf(inspection, task) {
  try {
    task();
  } catch (error) {
    return inspection.undoBreakdown(error);
  }
}

it('with a system off, the same keys give another run, and the real one is still there', () => {
  const inspection = inspectionOf(MONEY);
  inspection.experiment({ kind: 'off', system: 'collision' });
  inspection.stepTicks(MONEY.inputs.length + 100);
  expect(inspection.run.result()).toMatchObject({ ticks: MONEY.inputs.length + 100, score: 50, outcome: null });
  inspection.endExperiment();
  expect(inspection.moment.tick).toBe(0);
  inspection.stepTicks(MONEY.inputs.length + 100);
  expect(inspection.run.result()).toMatchObject({ ticks: MONEY.inputs.length, outcome: 'won' });
});

it('an experiment can be rewound past its edits, and plays the same again, keys included', () => {
  const inspection = inspectionOf(flightOf({ game: 'sky-fight', mode: 'classic' }));
  inspection.experiment({ kind: 'off', system: 'collision' });
  inspection.goTo(inspection.endOf(seconds(10)));
  inspection.experiment({ kind: 'set', entity: 0, component: 'World', field: 'score', value: 5000 });
  inspection.stepSystem();
  inspection.experiment({ kind: 'remove', entity: 1, component: 'Odometer' });
  inspection.experiment({ kind: 'keys' });
  inspection.latch.press('key', 'left');
  inspection.stepTicks(seconds(12));
  inspection.latch.release('key');
  const [end, { step }] = [stateOf(inspection.run), inspection.moment];
  expect([end.score, inspection.moment.state.get(1).Position.x]).toEqual([5000, 0]);
  for (const tick of [0, seconds(10) - 1, seconds(10), seconds(21)]) {
    inspection.goTo(inspection.endOf(tick));
    expect(inspection.run.world.score === 5000).toBe(tick >= seconds(10));
    inspection.goTo(step);
    expect(stateOf(inspection.run)).toEqual(end);
  }
});

it('a list that is linked into a ring is undone with the cause, and the edits before it stay', () => {
  const inspection = inspectionOf(MONEY);
  inspection.experiment({ kind: 'set', entity: BASKET, component: 'Position', field: 'x', value: 3 * CELL });
  inspection.experiment({ kind: 'set', entity: 9, component: 'RowNode', field: 'next', value: 7 });
  expect(failureOf(inspection, () => inspection.stepTicks(100)).message).toBe(
    'After your 2 changes, the fall system would never finish. The last is undone, in which you changed RowNode.next of #9.',
  );
  expect(inspection.edits).toHaveLength(1);
  expect(inspection.moment.state.get(BASKET).Position.x).toBe(3 * CELL);
  expect(failureOf(inspection, () => inspection.stepTicks(100))).toBeUndefined();
});

it('an edit at the end of a run is made before its last tick, so that it can change the ending', () => {
  const inspection = inspectionOf(MONEY);
  inspection.stepTicks(MONEY.inputs.length);
  inspection.experiment({ kind: 'off', system: 'collision' });
  inspection.stepTicks(2);
  expect(inspection.run.result()).toMatchObject({ ticks: MONEY.inputs.length + 1, outcome: null });
});

it('a world that fills up says so', () => {
  const inspection = inspectionOf(MONEY);
  inspection.experiment({ kind: 'off', system: 'fall' });
  expect(failureOf(inspection, () => inspection.stepTicks(500)).message).toBe(
    'You switched fall off, and then the spawn system had no room for another entity. That change is undone.',
  );
});

it('an error in the real run is left as a fault', () => {
  const error = new Error('ours');
  expect(inspectionOf(MONEY).undoBreakdown(error)).toBe(error);
});

describe.each(EVERY_MODE)('%s', (_, name) => {
  it('any edit either plays and draws, or is undone with a message', async () => {
    const recording = flightOf(name, seconds(3));
    const { compose } = await watchRun(inspectionOf(recording).run, { withScenery: true });
    const typed = fc.constantFrom('0', '-1', '1', '2', '7', '9999', '-9999');
    const kind = fc.constantFrom('set', 'set', 'set', 'add', 'remove', 'off');
    const pick = (list, index) => list[index % list.length];
    fc.assert(
      fc.property(kind, fc.array(fc.nat(), { minLength: 3, maxLength: 3 }), typed, (kind, [a, b, c], text) => {
        const inspection = inspectionOf(recording);
        inspection.stepTicks(seconds(1));
        const real = stateOf(inspection.run);
        // The player and the spawner have most of the components.
        const { player, spawner, components } = inspection.run.world;
        const entity = pick([player, spawner, pick([...inspection.moment.state.keys()].slice(1), b)], a);
        const own = inspection.moment.state.get(entity);
        const component = pick(Object.keys(kind === 'add' ? components : own), b);
        const field = pick(Object.keys(own[component] ?? {}), c);
        fc.pre(kind !== 'set' || field !== undefined);
        const address = { entity, component, field };
        const value =
          kind === 'set' &&
          parseValue(text, own[component][field], address, shownUnitOf(inspection.run.world, address));
        const failure = failureOf(inspection, () => {
          inspection.experiment(
            kind === 'off' ? { kind, system: pick(inspection.cursor.systems, a) } : { kind, ...address, value },
          );
          for (let frame = 0; frame < 4; frame++) {
            compose({ run: inspection.run });
            inspection.stepTicks(seconds(0.5));
          }
        });
        if (failure) expect([failure instanceof Refusal, inspection.edits]).toEqual([true, []]);
        inspection.endExperiment();
        expect(stateOf(inspection.run)).toEqual(real);
      }),
      { numRuns: 20 },
    );
  });
});

describe('values', () => {
  const { world } = inspectionOf(flightOf({ game: 'flappy-block', mode: 'classic' }, 1)).run;
  const shown = (on, entity, component, field) =>
    describeValue(on.components[component][field][entity], shownUnitOf(on, { entity, component, field }));

  it('are shown as a person would say them, and a wait as a time or a distance', () => {
    const money = inspectionOf(MONEY).run.world;
    expect(shown(money, BASKET, 'Position', 'x')).toBe('21 columns');
    expect(shown(money, SPAWNER, 'Spawner', 'wait')).toBe('40 ticks');
    expect(shown(money, SPAWNER, 'RowQueue', 'head')).toBe('#5');
    expect(shown(world, world.spawner, 'Pace', 'now')).toBe('18 columns/s');
    expect(shown(world, world.spawner, 'Spawner', 'wait')).toMatch(/^\d+ columns$/);
  });

  it('are typed in the same units, and anything else is refused with the cause', () => {
    const parse = (text, component, field, old = 0) =>
      parseValue(text, old, { entity: 1, component, field }, shownUnitOf(world, { entity: 1, component, field }));
    expect(['-1.5', ' -1,5 '].map((text) => parse(text, 'Position', 'y'))).toEqual([-1.5 * CELL, -1.5 * CELL]);
    expect(parse('120', 'Velocity', 'x')).toBe(CELL);
    expect(parse('#7', 'RowNode', 'next')).toBe(7);
    expect(parse('abcd', 'Glyphs', 'text', 'xx\nxx')).toBe('ab\n  ');
    for (const text of ['', 'fast', '1e9', 'NaN'])
      expect(() => parse(text, 'Position', 'y')).toThrow(/not a number from -9999 to 9999/);
    expect(() => parse('1.5', 'Magic', 'charges')).toThrow('"1.5" is not a whole number');
  });
});

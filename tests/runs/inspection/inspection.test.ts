import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NOBODY } from '../../../src/components/world/world';
import { finishJob } from '../../../src/core/job';
import { seconds } from '../../../src/core/units';
import { findLast, findNext } from '../../../src/runs/inspection/search';
import { readField, readWorld } from '../../../src/runs/inspection/world-state';
import { Run } from '../../../src/runs/run';
import { flightOf, inspectionOf } from '../../support/inspecting';
import { EVERY_MODE, stateOf } from '../../support/play';

const happenings = ({ world }: Run) => [
  world.input,
  world.events,
  world.contacts.map(({ column, row }) => [column, row]),
];

/** Written apart from the code that lists the changes. */
function applied(state, changes) {
  const after = structuredClone(state);
  for (const { entity, component, field, from, to } of changes) {
    if (component === null) {
      expect(after.has(entity)).toBe(from);
      if (to) after.set(entity, {});
      else after.delete(entity);
    } else if (field === null) {
      if (to) after.get(entity)[component] = {};
      else delete after.get(entity)[component];
    } else {
      expect(after.get(entity)[component][field] ?? null).toBe(from);
      after.get(entity)[component][field] = to;
    }
  }
  return after;
}

describe.each(EVERY_MODE)('%s', (_, name) => {
  const recording = flightOf(name);
  const last = recording.inputs.length;
  // Most ticks only move things, so these are added: the ticks in which something is made, removed or reported.
  const busyTicks = [];
  let census = '';
  finishJob(
    new Run(recording.setup).playBack(recording.inputs, (world) => {
      const now = [world.entitiesMade, world.queries.drawn.length].join();
      if (now !== census || world.events.length > 0) busyTicks.push(world.tick);
      census = now;
    }),
  );
  const anyTick = fc.oneof(fc.integer({ min: 1, max: last }), fc.constantFrom(...busyTicks));

  it('a tick stepped by systems is a whole tick, and their changes turn each world into the next', () => {
    const inspection = inspectionOf(recording);
    fc.assert(
      fc.property(anyTick, (tick) => {
        inspection.goTo(inspection.endOf(tick - 1));
        for (const system of Object.keys(recording.setup.ruleset.systems)) {
          expect(inspection.moment.next).toBe(system);
          const before = readWorld(inspection.run.world);
          inspection.stepSystem();
          const [report, ...others] = inspection.moment.latest;
          expect([report.system, others]).toEqual([system, []]);
          expect(applied(before, report.changes)).toEqual(readWorld(inspection.run.world));
        }
        const plain = Run.replay(recording, tick);
        expect(stateOf(inspection.run)).toEqual(stateOf(plain));
        expect(inspection.moment.reports.flatMap(({ events }) => events)).toEqual(plain.world.events);
        expect(inspection.moment.reports.flatMap(({ contacts }) => contacts)).toHaveLength(plain.world.contacts.length);
      }),
      { numRuns: 15 },
    );
  });

  it('any mix of steps on and back, jumps and abandoned experiments reaches the world of a plain replay', () => {
    const moves = fc.oneof(anyTick, fc.constantFrom('system', 'tick', 'back', 'experiment'));
    fc.assert(
      fc.property(fc.array(moves, { minLength: 4, maxLength: 12 }), (list) => {
        const inspection = inspectionOf(recording);
        const count = inspection.endOf(1);
        let step = 0;
        for (const move of [...list, 'tick']) {
          if (move === 'system') inspection.stepSystem();
          else if (move === 'tick') inspection.stepTicks(1);
          else if (move === 'back') inspection.stepBack();
          else if (move !== 'experiment') inspection.goTo(move * count);
          else {
            inspection.experiment({ kind: 'off', system: 'fall' });
            inspection.stepTicks(30);
            inspection.endExperiment();
          }
          const expected = {
            system: step + 1,
            tick: (Math.floor(step / count) + 1) * count,
            back: Math.max(0, Math.ceil(step / count) - 1) * count,
            experiment: step,
          };
          step = Math.min(expected[move] ?? move * count, last * count);
          expect(inspection.moment.step).toBe(step);
        }
        const plain = Run.replay(recording, step / count);
        expect([stateOf(inspection.run), happenings(inspection.run)]).toEqual([stateOf(plain), happenings(plain)]);
      }),
      { numRuns: 10 },
    );
  });
});

describe('searching', () => {
  const recording = flightOf({ game: 'falling-money', mode: 'rush' }, seconds(40));
  const inspection = inspectionOf(recording);
  const { script } = inspection.cursor;
  const arriveAt = (step) => {
    inspection.goTo(step);
    return [inspection.moment.tick, inspection.moment.reports.at(-1).system];
  };
  const catchTicks = [];
  finishJob(
    new Run(recording.setup).playBack(recording.inputs, ({ tick, events }) => {
      if (events.some(({ type }) => type === 'caught')) catchTicks.push(tick);
    }),
  );

  it('finds each event in turn, at the system that reported it, and then no more', () => {
    const probe = ({ events }) => events.findLast(({ type }) => type === 'caught');
    const found = [];
    for (let step = finishJob(findNext(script, 0, probe)); step; step = finishJob(findNext(script, step, probe))) {
      found.push(arriveAt(step));
    }
    expect(catchTicks.length).toBeGreaterThan(2);
    expect(found).toEqual(catchTicks.map((tick) => [tick, 'catchForLoad']));
  });

  it('finds the last change of a field however long ago it was, and none of a field that never changes', () => {
    const end = inspection.endOf(recording.inputs.length);
    const lastChange = (entity, component, field) =>
      finishJob(findLast(script, end, (world) => readField(world, { entity, component, field })));
    const shiftTick = recording.setup.ruleset.section.start(recording.inputs.length);
    expect(recording.inputs.length - shiftTick).toBeGreaterThan(seconds(10));
    expect(arriveAt(lastChange(1, 'Shift', 'number'))).toEqual([shiftTick, 'judgeShift']);
    expect(lastChange(1, 'Stepping', 'delayTicks')).toBeNull();
    expect(lastChange(NOBODY, 'World', 'outcome')).toBeNull();
    expect(arriveAt(lastChange(4, 'Spawner', 'wait'))).toEqual([recording.inputs.length, 'spawn']);
  });
});

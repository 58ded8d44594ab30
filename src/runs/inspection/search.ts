import type { World } from '../../components/world/world';
import type { Job } from '../../core/job';
import { seconds } from '../../core/units';
import { type Recording, Run } from '../run';
import { SNAPSHOT_TICKS, type Timeline } from '../timeline';
import { Cursor, type Script } from './cursor';

/** A run that could go on for ever is searched this far past its inputs. */
const TICKS_PAST_INPUTS = seconds(60);
/** A search can be stopped after this many systems. */
const STEPS_AT_A_TIME = 500;

/** Reads what is searched for: a step counts if it gives something new, and never if it gives undefined. */
export type Probe = (world: World) => unknown;

/** The first step after `from` that changes what the probe reads, or null. */
export function* findNext(script: Script, from: number, probe: Probe): Job<number | null> {
  const cursor = new Cursor(script);
  const to = (script.inputs.length + TICKS_PAST_INPUTS) * cursor.systems.length;
  for (cursor.seek(from); cursor.step < to && !cursor.isAtEnd; ) {
    if (stepChanges(cursor, probe)) return cursor.step;
    if (cursor.step % STEPS_AT_A_TIME === 0) yield cursor.step / to;
  }
  return null;
}

/** The last such step up to `from`, or null. A run only plays forwards, so it tries a stretch at a time. */
export function* findLast(script: Script, from: number, probe: Probe): Job<number | null> {
  const cursor = new Cursor(script);
  const stretch = SNAPSHOT_TICKS * cursor.systems.length;
  let found: number | null = null;
  for (let end = from; end > 0 && found === null; end -= stretch) {
    for (cursor.seek(Math.max(0, end - stretch)); cursor.step < end; ) {
      if (stepChanges(cursor, probe)) found = cursor.step;
      if (cursor.step % STEPS_AT_A_TIME === 0) yield 1 - end / from;
    }
  }
  return found;
}

/** Plays a recording through, which fills its timeline, and gives the types of the events in it. */
export function* surveyRun({ setup, inputs }: Recording, timeline: Timeline): Job<Set<string>> {
  const types = new Set<string>();
  yield* new Run(setup).playBack(inputs, (world) => {
    timeline.follow(world);
    for (const { type } of world.events) types.add(type);
  });
  return types;
}

function stepChanges(cursor: Cursor, probe: Probe): boolean {
  const before = probe(cursor.run.world);
  cursor.stepOn();
  const after = probe(cursor.run.world);
  return after !== undefined && after !== before;
}

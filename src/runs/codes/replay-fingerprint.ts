import type { World } from '../../components/world/world';
import { hashText, mix } from '../../core/hash';
import type { Job } from '../../core/job';
import { seconds } from '../../core/units';
import { type AfterTick, type Recording, type Result, Run } from '../run';
import type { BoardMark } from '../setup/ruleset';

const SAMPLE_TICKS = seconds(1);

/**
 * Plays a recording, and hashes its board once a second and at the end. The same inputs under rules
 * that have drifted give another fingerprint, even where the score comes out the same.
 */
export function* fingerprintRun(
  { setup, inputs }: Recording,
  afterTick?: AfterTick,
): Job<{ result: Result; fingerprint: number }> {
  const run = new Run(setup);
  const { world } = run;
  const followRemoved = setup.ruleset.followRemoved?.(world);
  let removed: readonly BoardMark[] = [];
  let fingerprint = 0;
  const sample = (): void => {
    const isEnd = run.isOver || world.tick === inputs.length;
    if (world.tick % SAMPLE_TICKS === 0 && !isEnd) fingerprint = mix(fingerprint, hashBoard(world, removed));
  };
  sample();
  yield* run.playBack(inputs, () => {
    if (followRemoved) removed = followRemoved(world.events);
    sample();
    afterTick?.(world);
  });
  const result = run.result();
  fingerprint = [hashBoard(world, removed), result.ticks, result.stars].reduce(mix, fingerprint);
  run.dispose();
  return { result, fingerprint: hashText(result.outcome ?? '', fingerprint) };
}

/** A sum, so that neither the ids of entities nor their order plays a part. */
function hashBoard({ components, queries, score }: World, removed: readonly BoardMark[]): number {
  const { Position, Glyphs } = components;
  let sum = 0;
  const add = ({ x, y, hidden }: BoardMark, text: string): void => {
    sum = (sum + hashText(text, [x, y, hidden].reduce(mix, 0))) >>> 0;
  };
  for (const entity of queries.drawn) {
    add({ x: Position.x[entity], y: Position.y[entity], hidden: Glyphs.hidden[entity] }, Glyphs.text[entity]);
  }
  for (const mark of removed) add(mark, '');
  return mix(sum, score);
}

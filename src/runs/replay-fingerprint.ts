import type { World } from '../components/world';
import { hashText, mix } from '../core/hash';
import { seconds } from '../core/units';
import { type Recording, type Result, Run } from './run';

const SAMPLE_TICKS = seconds(1);

/**
 * Plays a recording, and sums up its board once a second and at the end. The same inputs under rules
 * that have drifted give another fingerprint, even where the score comes out the same.
 */
export function fingerprintRun({ setup, inputs }: Recording): { result: Result; fingerprint: number } {
  const run = new Run(setup);
  const { world } = run;
  let fingerprint = 0;
  while (world.tick < inputs.length && !run.isOver) {
    if (world.tick % SAMPLE_TICKS === 0) fingerprint = mix(fingerprint, hashBoard(world));
    run.step(inputs[world.tick]);
  }
  const result = run.result();
  fingerprint = [hashBoard(world), result.ticks, result.stars].reduce(mix, fingerprint);
  run.dispose();
  return { result, fingerprint: hashText(result.outcome ?? '', fingerprint) };
}

/** A sum, so that neither the ids of entities nor their order plays a part. */
function hashBoard({ components, queries, score }: World): number {
  const { Position, Glyphs } = components;
  let sum = 0;
  for (const entity of queries.drawn) {
    const place = [Position.x[entity], Position.y[entity], Glyphs.hidden[entity]].reduce(mix, 0);
    sum = (sum + hashText(Glyphs.text[entity], place)) >>> 0;
  }
  return mix(sum, score);
}

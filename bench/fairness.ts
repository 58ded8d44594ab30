// `npm run fairness`: the pilot flies a range of seeds in every mode, and any loss fails the check.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { CHECKS, type Check, faultOf, titleOfCheck } from '../harness/fairness-flights';
import { modeOf } from '../harness/modes';
import { parseWholeNumber } from '../src/core/parse-number';
import { messageOf, Refusal } from '../src/core/refusal';
import { courseLevel } from '../src/games/flappy-block/courses/course-levels';
import { readCourse } from '../src/games/flappy-block/courses/read-course';
import type { PilotOptions } from '../src/pilot/pilot';
import { LARGEST_SEED, type Level, seedLevel } from '../src/runs/setup/level';
import { findLevelKind, type SetupData, setupData, setupOf } from '../src/runs/setup/mode';

const USAGE =
  'npm run fairness -- [--from SEED] [--seeds COUNT] [--game GAME] [--mode MODE] [--rules N] [--course FILE] [--columns N]';
const PROGRESS_EVERY = 100;

interface Flight {
  readonly setup: SetupData;
  readonly options: PilotOptions;
}

/** A check's levels, made one at a time because a range of seeds can be vast. */
interface Levels {
  readonly count: number;
  at(index: number): Level;
}

function readOptions(): { check: Check; levels: Levels; options: PilotOptions }[] {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { from: text, seeds: text, game: text, mode: text, rules: text, course: text, columns: text },
  });
  const from = parseWholeNumber('first seed', values.from ?? '0', 0, LARGEST_SEED);
  const count = parseWholeNumber('number of seeds', values.seeds ?? '1000', 1, LARGEST_SEED - from + 1);
  const viewColumns = values.columns === undefined ? undefined : parseWholeNumber('columns', values.columns, 1, 999);
  const course = values.course === undefined ? undefined : readCourse(readFileSync(values.course), values.course);

  const levelsOf = (check: Check): Levels => {
    const list = findLevelKind(modeOf(check), check.kind)?.list;
    if (course) return { count: 1, at: () => courseLevel(course) };
    return list
      ? { count: list.length, at: (index) => list[index] }
      : { count, at: (index) => seedLevel(from + index) };
  };
  const chosen = CHECKS.filter(
    (check) =>
      (['game', 'mode', 'rules'] as const).every((key) => (values[key] ?? String(check[key])) === String(check[key])) &&
      (!course || modeOf(check).info.levelKinds.includes('course')),
  );
  if (chosen.length === 0) throw new Refusal(`No mode matches those options. Usage: ${USAGE}`);
  return chosen.map((check) => ({ check, levels: levelsOf(check), options: { greedy: check.greedy, viewColumns } }));
}

/** Shares a check's levels among the workers, and returns how many failed. */
async function flyAll(
  workers: readonly Worker[],
  check: Check,
  levels: Levels,
  options: PilotOptions,
): Promise<number> {
  const title = titleOfCheck(check);
  const startMs = performance.now();
  let [begun, flown, failed] = [0, 0, 0];
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (begun < levels.count) {
      const level = levels.at(begun++);
      worker.postMessage({ setup: setupData({ ...check, level }), options } satisfies Flight);
      const [fault] = await once(worker, 'message');
      if (fault !== null) {
        failed++;
        console.log(`${title}, ${level.kind} ${level.id}: ${fault}`);
      }
      if (++flown % PROGRESS_EVERY === 0) console.error(`  ${title}: ${flown} of ${levels.count}`);
    }
  };
  await Promise.all(workers.map(keepBusy));
  console.log(`${title}: ${flown} flown, ${failed} failed, ${((performance.now() - startMs) / 1000).toFixed(0)} s`);
  return failed;
}

async function main(): Promise<void> {
  const chosen = readOptions();
  const workers = Array.from({ length: availableParallelism() }, () => new Worker(new URL(import.meta.url)));
  try {
    for (const { check, levels, options } of chosen)
      if ((await flyAll(workers, check, levels, options)) > 0) process.exitCode = 1;
  } finally {
    for (const worker of workers) await worker.terminate();
  }
}

if (isMainThread) {
  main().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
} else {
  parentPort?.on('message', ({ setup, options }: Flight) =>
    parentPort?.postMessage(faultOf(setupOf(modeOf(setup), setup.level), options)),
  );
}

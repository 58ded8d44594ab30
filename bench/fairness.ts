// `npm run fairness`: the pilot flies a range of seeds in every mode, and any loss fails the check.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { messageOf, Refusal } from '../src/core/refusal';
import { readCourse } from '../src/courses/read-course';
import { LARGEST_SEED, modeInfo, ROOM_COUNT } from '../src/games/catalog';
import { parseWholeNumber } from '../src/games/choices';
import { roomSetup } from '../src/games/flappy-block/rooms';
import type { Setup } from '../src/games/mode';
import { newSetup } from '../src/games/registry';
import { CHECKS, type Check, faultOf, titleOfCheck } from './fairness-flights';

const USAGE = 'npm run fairness -- [--from SEED] [--seeds COUNT] [--game GAME] [--mode MODE] [--course FILE]';
const PROGRESS_EVERY = 100;

interface Flight {
  readonly setup: Setup;
  readonly greedy: boolean;
}

/** A check's levels, made one at a time because a range of seeds can be vast. */
interface Levels {
  readonly count: number;
  at(index: number): { name: string; setup: Setup };
}

function readOptions(): { check: Check; levels: Levels }[] {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { from: text, seeds: text, game: text, mode: text, course: text } });
  const from = parseWholeNumber('first seed', values.from ?? '0', 0, LARGEST_SEED);
  const count = parseWholeNumber('number of seeds', values.seeds ?? '1000', 1, LARGEST_SEED - from + 1);
  const course = values.course === undefined ? undefined : readCourse(readFileSync(values.course), values.course);
  const checks = CHECKS.filter(({ game, mode }) => game === (values.game ?? game) && mode === (values.mode ?? mode));

  const levelsOf = (check: Check): Levels => {
    if (course) return { count: 1, at: () => ({ name: 'the course', setup: newSetup(check, { seed: 0, course }) }) };
    if (modeInfo(check).levels === 'rooms') {
      return { count: ROOM_COUNT, at: (index) => ({ name: `room ${index + 1}`, setup: roomSetup(index + 1) }) };
    }
    return { count, at: (index) => ({ name: `seed ${from + index}`, setup: newSetup(check, { seed: from + index }) }) };
  };
  const chosen = checks.filter((check) => !course || modeInfo(check).levels === 'seeds or courses');
  if (chosen.length === 0) throw new Refusal(`No mode matches those options. Usage: ${USAGE}`);
  return chosen.map((check) => ({ check, levels: levelsOf(check) }));
}

/** Shares a check's levels among the workers, and returns how many failed. */
async function flyAll(workers: readonly Worker[], check: Check, levels: Levels): Promise<number> {
  const title = titleOfCheck(check);
  const startMs = performance.now();
  let [begun, flown, failed] = [0, 0, 0];
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (begun < levels.count) {
      const { name, setup } = levels.at(begun++);
      worker.postMessage({ setup, greedy: check.greedy } satisfies Flight);
      const [fault] = await once(worker, 'message');
      if (fault !== null) {
        failed++;
        console.log(`${title}, ${name}: ${fault}`);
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
    for (const { check, levels } of chosen) if ((await flyAll(workers, check, levels)) > 0) process.exitCode = 1;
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
  parentPort?.on('message', ({ setup, greedy }: Flight) => parentPort?.postMessage(faultOf(setup, greedy)));
}

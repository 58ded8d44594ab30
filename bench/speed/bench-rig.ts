import type { Rig } from '../../harness/browser/launch';
import type { BusyScene } from './busy-scenes';

/** A built site that is being served, with a browser of its own, so that its processor time can be told apart. */
export interface Build extends Rig {
  readonly folder: string;
}

/** What each part of the benchmark is given. As a `Rig`, it is the working tree's build. */
export interface BenchRig extends Rig {
  /** The working tree's build, and then the one that it is measured beside, if there is one. */
  readonly builds: readonly Build[];
  /** The pilot's flight through each mode that was asked for. They are flown once. */
  scenes(): readonly BusyScene[];
}

/** Measures each build in turn, never two at once. */
export async function inTurn<Each, Answer>(all: readonly Each[], task: (each: Each) => Promise<Answer>) {
  const answers: Answer[] = [];
  for (const each of all) answers.push(await task(each));
  return answers;
}

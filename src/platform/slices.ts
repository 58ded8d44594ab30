import type { Job } from '../core/job';
import { type Monitor, reportProgress } from '../core/monitor';

/** Half of a frame at 60 Hz, which leaves the other half for a game that is being played. */
const SLICE_MS = 8;

/** Does a job without freezing the page. A short one finishes in the task that starts it. */
export async function runInSlices<Answer>(job: Job<Answer>, monitor: Monitor = {}): Promise<Answer> {
  try {
    for (;;) {
      monitor.signal?.throwIfAborted();
      const deadline = performance.now() + SLICE_MS;
      let step = job.next();
      while (!step.done && performance.now() < deadline) step = job.next();
      if (step.done) return step.value;
      reportProgress(monitor, step.value);
      await nextTask();
    }
  } catch (error) {
    // Lets a job that is stopped half way run its `finally` blocks.
    job.throw(error);
    throw error;
  }
}

/** A message, because a hidden tab runs its timers only once a second. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

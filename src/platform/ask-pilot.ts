import { Refusal } from '../core/refusal';
import type { Questions } from './pilot-worker';

/** Runs one of the pilot's long searches in a worker, so that the page never freezes. */
export function askPilot<Question extends keyof Questions>(
  question: Question,
  about: Parameters<Questions[Question]>[0],
): Promise<ReturnType<Questions[Question]>> {
  const worker = new Worker(new URL('./pilot-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ReturnType<Questions[Question]>>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Refusal("The pilot couldn't be started. Reload the page and try again."));
    });
    worker.postMessage({ question, about });
  }).finally(() => worker.terminate());
}

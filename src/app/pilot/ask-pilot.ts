import { Refusal } from '../../core/refusal';
import type { Questions } from './pilot-worker';

type Answer<Question extends keyof Questions> = Awaited<ReturnType<Questions[Question]>>;

/** Runs one of the pilot's long searches in a worker, so that the page never freezes. Aborting ends the worker. */
export function askPilot<Question extends keyof Questions>(
  question: Question,
  about: Parameters<Questions[Question]>[0],
  signal?: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<Answer<Question>> {
  if (signal?.aborted) return Promise.reject(signal.reason);
  const worker = new Worker(new URL('./pilot-worker.ts', import.meta.url), { type: 'module' });
  const finished = new AbortController();
  return new Promise<Answer<Question>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
    worker.addEventListener('message', ({ data }) =>
      'answer' in data ? resolve(data.answer) : onProgress?.(data.progress),
    );
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Refusal("The pilot couldn't be started. Check the connection, and try again."));
    });
    worker.postMessage({ question, about });
  }).finally(() => {
    finished.abort();
    worker.terminate();
  });
}

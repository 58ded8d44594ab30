/** Long work that can be done a piece at a time. Between pieces it yields its progress, from 0 to 1. */
export type Job<Answer> = Generator<number, Answer, void>;

/** Does the whole of a job at once. */
export function finishJob<Answer>(job: Job<Answer>): Answer {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

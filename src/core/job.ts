/** Long work that can be done a piece at a time. Between pieces it yields its progress, from 0 to 1. */
export type Job<Answer> = Generator<number, Answer, void>;

/** Does the whole of a job at once. */
export function finishJob<Answer>(job: Job<Answer>): Answer {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

/** Does a job as one of several equal parts of a larger one, and yields the progress of the whole. */
export function* partOf<Answer>(job: Job<Answer>, index: number, count: number): Job<Answer> {
  let step = job.next();
  for (; !step.done; step = job.next()) yield (index + step.value) / count;
  return step.value;
}

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Notices } from './notices';

/**
 * The answer to a question that takes time, or undefined while it is awaited. The question is asked again when
 * `inputs` change. The earlier asking is then aborted, so a stale answer is never shown.
 */
export function useAnswer<Answer>(
  notices: Notices,
  ask: (signal: AbortSignal) => Promise<Answer>,
  inputs: readonly unknown[],
): Answer | undefined {
  const [latest, setLatest] = useState<{ readonly answer: Answer; readonly inputs: readonly unknown[] }>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    notices.guard(async () => {
      const answer = await ask(controller.signal);
      controller.signal.throwIfAborted();
      setLatest({ answer, inputs });
    });
    return () => controller.abort();
  }, inputs);
  return latest?.inputs.every((input, index) => Object.is(input, inputs[index])) ? latest.answer : undefined;
}

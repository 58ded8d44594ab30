import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Needs } from './services';
import { useAnswer } from './use-answer';

/**
 * `useAnswer` for a question about what is stored. It is also asked again after every write, in this tab or another.
 * The last answer to the same `inputs` stays up meanwhile, so that a list doesn't blink or lose its focus.
 */
export function useStored<Answer>(
  { store, notices }: Needs<'store' | 'notices'>,
  ask: () => Promise<Answer>,
  inputs: readonly unknown[],
): Answer | undefined {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => store.onChange(() => setChanges((count) => count + 1)), [store]);
  const last = useMemo<{ answer?: Answer }>(() => ({}), inputs);
  const answer = useAnswer(notices, ask, [...inputs, changes]);
  if (answer !== undefined) last.answer = answer;
  return last.answer;
}

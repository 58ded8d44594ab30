import type { RefObject } from 'preact';
import { useKeys } from '../../../ui/use-keys';

/** Calls `onExit` for Enter or Escape in a text field. The rest of the page doesn't hear that press. */
export function useFieldExit(
  field: RefObject<HTMLInputElement | null>,
  onExit: (field: HTMLInputElement, isCancelled: boolean) => void,
): void {
  useKeys(({ target, key, isComposing }) => {
    if (!field.current || target !== field.current || isComposing) return false;
    if (key !== 'Enter' && key !== 'Escape') return false;
    onExit(field.current, key === 'Escape');
    return true;
  });
}

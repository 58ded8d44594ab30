import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';

interface PagerProps {
  /** Null where there is no such page. */
  readonly onPrevious: (() => void) | null;
  readonly onNext: (() => void) | null;
}

export function Pager({ onPrevious, onNext }: PagerProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  // Read before the buttons change: a browser takes focus from a button as it is disabled.
  const focused = holder.current?.querySelector<HTMLButtonElement>(':focus');
  useLayoutEffect(() => {
    if (focused?.disabled) holder.current?.querySelector<HTMLElement>('button:enabled')?.focus();
  });
  return (
    <div class="row" ref={holder}>
      <Button label="Previous" isDisabled={!onPrevious} onPress={() => onPrevious?.()} />
      <Button label="Next" isDisabled={!onNext} onPress={() => onNext?.()} />
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { useDefaultFocus } from './focus';

interface CardProps {
  readonly title: string;
  readonly class?: string;
  /** Whether what it says may still change. */
  readonly isBusy?: boolean;
  readonly children: ComponentChildren;
}

/** A framed box over the canvas. It takes focus when it opens, so that a screen reader says its title. */
export function Card({ title, class: extraClass = '', isBusy, children }: CardProps): JSX.Element {
  const titleId = useId();
  return (
    <section
      class={`card ${extraClass}`}
      role="dialog"
      aria-labelledby={titleId}
      aria-busy={isBusy}
      ref={useDefaultFocus<HTMLElement>()}
    >
      <h1 id={titleId}>{title}</h1>
      {children}
    </section>
  );
}

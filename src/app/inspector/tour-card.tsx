import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Tour } from '../../page/catalog/tour';
import { Button } from '../../ui/button';
import type { Inspector } from './inspector';

interface TourCardProps {
  readonly tour: Tour;
  readonly inspector: Inspector;
  onEnd(): void;
}

/** One step of a tour. Its main button does the thing to try, and once that is done leads on. */
export function TourCard({ tour, inspector, onEnd }: TourCardProps): JSX.Element {
  const [index, setIndex] = useState(0);
  const step = tour.steps[index];
  const isLast = index === tour.steps.length - 1;
  const turnTo = (next: number): void => {
    inspector.reset(tour.steps[next].start);
    setIndex(next);
  };
  useLayoutEffect(() => turnTo(0), []);
  const isDone = step.isDone(inspector);
  const soFar = step.after?.[inspector.panelMoment.value.reports.at(-1)?.system ?? ''];
  const onward = (): void => (isLast ? onEnd() : turnTo(index + 1));
  return (
    <div class="tour">
      <div aria-live="polite">
        <h2>{`${index + 1} of ${tour.steps.length}: ${step.title}`}</h2>
        <p>{step.text}</p>
        <p class={isDone ? 'reward' : 'task'}>{isDone ? step.finding : (soFar ?? `Try it: ${step.task}`)}</p>
        <p class="muted" translate={false}>
          In the code: {step.file}
        </p>
      </div>
      <div class="row">
        <Button
          label={isDone ? (isLast ? 'Finish' : 'Next') : step.button}
          isMain
          onPress={isDone ? onward : () => step.act(inspector)}
        />
        {index > 0 && <Button key="previous" label="Previous" onPress={() => turnTo(index - 1)} />}
        {!isDone && <Button key="skip" label="Skip" onPress={onward} />}
      </div>
    </div>
  );
}

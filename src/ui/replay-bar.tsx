import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatTime } from '../core/format';
import { Button, Buttons, type Choice, Options } from './button';
import { useDefaultFocus } from './focus';

interface ReplayBarProps {
  readonly title: string;
  readonly detail: string;
  readonly ticks: { readonly first: number; readonly now: number; readonly last: number };
  readonly toggle: Choice;
  readonly rates: readonly number[];
  readonly rate: number;
  readonly choices: readonly Choice[];
  onRate(rate: number): void;
  onSeek(tick: number): void;
  /** In CSS pixels. The board is fitted above the bar, so that neither hides the other. */
  onHeight(height: number): void;
}

export function ReplayBar({
  title,
  detail,
  ticks,
  toggle,
  rates,
  rate,
  choices,
  onRate,
  onSeek,
  onHeight,
}: ReplayBarProps): JSX.Element {
  const holder = useDefaultFocus<HTMLDivElement>();
  useLayoutEffect(() => {
    const bar = holder.current as HTMLDivElement;
    const report = (): void => onHeight(bar.offsetHeight);
    const observer = new ResizeObserver(report);
    observer.observe(bar);
    report();
    return () => observer.disconnect();
  }, [onHeight]);
  useLayoutEffect(() => showPosition(ticks.now));
  return (
    <div class="replay-bar" ref={holder}>
      <div class="row heading">
        <h1>{title}</h1>
        <p class="muted">{detail}</p>
      </div>
      <div class="row seek">
        <Button {...toggle} isDefault />
        <input
          id="position"
          type="range"
          aria-label="Position"
          min={ticks.first}
          max={ticks.last}
          onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
        />
        <p>
          <span id="position-time" /> / {formatTime(ticks.last)}
        </p>
      </div>
      <div class="row buttons">
        <Options
          label="Playback speed"
          options={rates.map((each) => [each, `${each}x`])}
          chosen={rate}
          onChoose={onRate}
        />
        <Buttons choices={choices} />
      </div>
    </div>
  );
}

/** Moves the bar on without rendering the page again, which ten times a second would double a frame's script. */
export function showPosition(tick: number): void {
  const [slider, time] = [
    document.querySelector<HTMLInputElement>('#position'),
    document.getElementById('position-time'),
  ];
  if (!slider || !time) return;
  slider.value = String(tick);
  time.textContent = formatTime(tick);
  slider.setAttribute('aria-valuetext', time.textContent);
}

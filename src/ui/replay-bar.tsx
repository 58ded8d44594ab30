import type { JSX } from 'preact';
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
}: ReplayBarProps): JSX.Element {
  return (
    <div class="replay-bar" ref={useDefaultFocus<HTMLDivElement>()}>
      <div class="row heading">
        <h1>{title}</h1>
        <p class="muted">{detail}</p>
      </div>
      <div class="row seek">
        <Button {...toggle} isDefault />
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={formatTime(ticks.now)}
          min={ticks.first}
          max={ticks.last}
          value={ticks.now}
          onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
        />
        <p>
          {formatTime(ticks.now)} / {formatTime(ticks.last)}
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

/** In CSS pixels. The board is fitted above the bar, so that neither hides the other. */
export function replayBarHeight(): number {
  return document.querySelector('.replay-bar')?.getBoundingClientRect().height ?? 0;
}

import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { formatTime } from '../../core/format';
import { seconds } from '../../core/units';
import { VIEWING_RATES } from '../../runs/viewer';
import { Button, Buttons, type Choices, offered } from '../../ui/button';
import { useDefaultFocus } from '../../ui/focus';
import { type Command, KeyNames, Keys, Shortcut } from '../../ui/keys';
import { Options } from '../../ui/options';
import type { Playback } from './playback';
import './replay.css';

const SKIP_SECONDS = 5;
const TOGGLE_LABELS = { playing: 'Pause', paused: 'Play', ended: 'Again' };

interface ReplayBarProps {
  readonly playback: Playback;
  readonly title: string;
  readonly detail: string;
  readonly choices: Choices;
  /** Shown after the choices. */
  readonly children?: ComponentChildren;
}

export function ReplayBar({ playback, title, detail, choices, children }: ReplayBarProps): JSX.Element {
  const holder = useDefaultFocus<HTMLDivElement>();
  useLayoutEffect(() => {
    const bar = holder.current as HTMLDivElement;
    const measure = (): void => {
      playback.barHeight = bar.offsetHeight;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(bar);
    measure();
    return () => observer.disconnect();
  }, [playback]);
  const canRestart = !offered(choices).some(({ command }) => command === 'restart');
  const toggle = (): void => playback.togglePause();
  return (
    <div class="replay-bar" ref={holder}>
      <div class="row heading">
        <h1>{title}</h1>
        <p class="muted">{detail}</p>
        <KeyHelp canRestart={canRestart} />
      </div>
      <div class="row seek">
        <Button label={TOGGLE_LABELS[playback.state.value]} isMain onPress={toggle} />
        <Position playback={playback} />
      </div>
      <div class="row buttons">
        <Options
          label="Playback speed"
          options={VIEWING_RATES.map((rate) => [rate, `${rate}x`])}
          chosen={playback.rate.value}
          onChoose={(rate) => playback.setRate(rate)}
        />
        <Buttons choices={choices}>{children}</Buttons>
      </div>
      <Shortcut command="pause" onPress={toggle} />
      <Shortcut command="left" onPress={() => playback.skip(-seconds(SKIP_SECONDS))} />
      <Shortcut command="right" onPress={() => playback.skip(seconds(SKIP_SECONDS))} />
      <Shortcut command="step" onPress={() => playback.step()} />
      {canRestart && <Shortcut command="restart" onPress={() => playback.seek(0)} />}
    </div>
  );
}

/** The keys that have no button. A finger has none. */
function KeyHelp({ canRestart }: { readonly canRestart: boolean }): JSX.Element {
  const keysFor = useContext(KeyNames);
  const help = (words: string, ...commands: Command[]): JSX.Element | false => {
    const keys = commands.flatMap((command) => keysFor(command).slice(-1));
    return (
      keys.length > 0 && (
        <span>
          <Keys keys={keys} /> {words}
        </span>
      )
    );
  };
  return (
    <p class="muted keys">
      {help(`skip ${SKIP_SECONDS} s`, 'left', 'right')}
      {canRestart && help('from the start', 'restart')}
    </p>
  );
}

/** A component of its own, so that only this much is rendered ten times a second. */
function Position({ playback }: { readonly playback: Playback }): JSX.Element {
  const { firstTick, lastTick } = playback.viewer;
  const time = formatTime(playback.position.value);
  return (
    <>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={time}
        min={firstTick}
        max={lastTick}
        value={playback.position.value}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <p translate={false}>{`${time} / ${formatTime(lastTick)}`}</p>
    </>
  );
}

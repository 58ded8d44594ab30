import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatTime } from '../../core/format';
import { type Control, INPUT_OF } from '../../core/input';
import { joined } from '../../page/play/wording';
import type { Moment } from '../../runs/inspection/inspection';
import { nameOf } from '../../runs/inspection/readable';
import type { ModeInfo } from '../../runs/setup/mode';
import { Button } from '../../ui/button';
import { focusDefault } from '../../ui/focus';
import { ActionMenu } from '../../ui/popup';
import type { Inspector } from './inspector';

export function TimeBar({
  inspector,
  isMain,
}: {
  readonly inspector: Inspector;
  readonly isMain: boolean;
}): JSX.Element {
  const moment = inspector.panelMoment.value;
  const isPlaying = inspector.isPlaying.value;
  const { lastTick, run, cursor } = inspector.inspection;
  const bar = useRef<HTMLDivElement>(null);
  // With any other button marked, the arrows and Space would work the buttons and not the game.
  useLayoutEffect(() => (isPlaying ? focusDefault(bar.current?.parentElement ?? null) : undefined), [isPlaying]);
  const where = describeMoment(moment, cursor.systems.length);
  const news = moment.reports.flatMap(({ contacts, events }) => [
    ...contacts.map(({ entity }) => `touched ${nameOf(entity, moment.state, moment.before)}`),
    ...events.map(({ type }) => type),
  ]);
  return (
    <div class="time-bar" ref={bar}>
      <p role="status" aria-live={isPlaying ? 'off' : 'polite'} translate={false}>
        {joined(where, describeInput(moment, run.setup.info))}
        {news.length > 0 && <span class="reward"> · {news.join(', ')}</span>}
      </p>
      <input
        type="range"
        aria-label="Tick"
        aria-valuetext={where}
        max={lastTick}
        value={moment.tick}
        onInput={({ currentTarget }) => inspector.goTo(currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button
          label={isPlaying ? 'Pause' : 'Play'}
          command="pause"
          class={isPlaying && run.setup.info.controls.action ? 'space-is-taken' : ''}
          isMain={isMain}
          onPress={() => (isPlaying ? inspector.pause() : inspector.play())}
        />
        <Button label="Back" name="One tick back" command="stepBack" onPress={() => inspector.stepBack()} />
        <Button label="Tick" name="One tick on" command="step" onPress={() => inspector.stepTick()} />
        <Button label="System" name="One system on" command="stepSystem" onPress={() => inspector.stepSystem()} />
        <ActionMenu
          label="Run until"
          choices={[
            { label: 'Any event', onPress: () => inspector.runUntilEvent() },
            ...[...inspector.eventTypes.value].map((type) => ({
              label: type,
              onPress: () => inspector.runUntilEvent(type),
            })),
          ]}
        />
        <Button label="Slow" isChosen={inspector.isSlow.value} onPress={() => inspector.toggleSlow()} />
      </div>
    </div>
  );
}

function describeMoment({ tick, reports, next, isAtEnd }: Moment, systemCount: number): string {
  const time = `Tick ${tick} (${formatTime(tick)})`;
  if (isAtEnd) return `${time}, the end`;
  const last = reports.length < systemCount && reports.at(-1);
  return last ? `${time}, between ${last.system} and ${next}` : time;
}

function describeInput({ input }: Moment, { controls }: ModeInfo): string | false {
  const pressed = (Object.keys(controls) as Control[]).filter((control) => input & INPUT_OF[control]);
  return pressed.length > 0 && `Key: ${pressed.map((control) => controls[control]).join(', ')}`;
}

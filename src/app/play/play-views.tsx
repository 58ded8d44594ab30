import type { JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { TITLE } from '../../page/address';
import type { Navigation } from '../../page/navigation';
import { joined } from '../../page/play/wording';
import { Button, Buttons } from '../../ui/button';
import { Card } from '../../ui/card';
import { KeyNames, Shortcut } from '../../ui/keys';
import { InspectChoice } from '../inspector/inspectable';
import type { Play } from './play';

export function PlayingView({ play, title }: { readonly play: Play; readonly title: string }): JSX.Element {
  const { origin, plan } = play.attempt.value;
  const count = play.count.value;
  const status = joined(origin.value === 'practice' && 'Practice', play.lead.value);
  const keysFor = useContext(KeyNames);
  useLayoutEffect(() => void play.loadPrompts(keysFor), []);
  return (
    <>
      <h1 class="unseen">{title}</h1>
      <CountIn count={count} />
      <div class="asides">
        {status && <p class="status">{status}</p>}
        {/* Screen readers are told of it once, and not each time that a figure in it changes. */}
        {play.prompt.value && <p class="prompt" aria-hidden="true">{`> ${play.prompt.value} <`}</p>}
      </div>
      <PauseButton onPress={() => play.pause()} />
      <Shortcut command="restart" onPress={() => play.begin()} />
      {count > 0 && plan.rewind && <Shortcut command="rewind" onPress={() => play.rewind()} />}
    </>
  );
}

export function CountIn({ count }: { readonly count: number }): JSX.Element | null {
  return count > 0 ? (
    <p key={count} class="count">
      {count}
    </p>
  ) : null;
}

/** It is out of the Tab order, or Space would press it in mid-flight. */
export function PauseButton({ onPress }: { onPress(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="pause"
      tabIndex={-1}
      aria-label="Pause"
      data-command="pause"
      onPointerDown={(event) => {
        // On contact, since a second finger never clicks.
        event.preventDefault();
        onPress();
      }}
      onClick={onPress}
    >
      ||
    </button>
  );
}

export function PauseCard({ play, navigation }: { readonly play: Play; readonly navigation: Navigation }): JSX.Element {
  return (
    <Card title="Paused" class="paused">
      {play.attempt.value.origin.value === 'practice' && <p class="muted">Practice isn't ranked.</p>}
      <div class="actions">
        <Button label="Resume" command="pause" isMain onPress={() => play.resume()} />
        <Buttons
          choices={[
            { label: 'Restart', command: 'restart', onPress: () => play.begin() },
            { label: 'Settings', onPress: () => navigation.openPanel('settings') },
            { label: 'Menu', command: 'menu', onPress: () => navigation.go(TITLE) },
            useContext(InspectChoice),
          ]}
        />
      </div>
      <Shortcut command="step" onPress={() => play.step()} />
    </Card>
  );
}

import type { JSX } from 'preact';
import { Button, Buttons, type KeysFor } from './button';
import { Card } from './card';

interface PlayingProps {
  readonly title: string;
  /** The count-in's number, or 0. */
  readonly count: number;
  readonly status: string;
  onPause(): void;
}

export function PlayingView({ title, count, status, onPause }: PlayingProps): JSX.Element {
  return (
    <>
      <h1 class="unseen">{title}</h1>
      {count > 0 && (
        <p key={count} class="count">
          {count}
        </p>
      )}
      {status && <p class="status">{status}</p>}
      {/* Out of the Tab order, or Space would press it in mid-flight. */}
      <button
        type="button"
        class="pause"
        tabIndex={-1}
        aria-label="Pause"
        onPointerDown={(event) => {
          // On contact, since a second finger never clicks.
          event.preventDefault();
          onPause();
        }}
        onClick={onPause}
      >
        ||
      </button>
    </>
  );
}

interface PauseProps {
  readonly keysFor: KeysFor;
  onResume(): void;
  onRestart(): void;
  onSettings(): void;
  onMenu(): void;
}

export function PauseCard({ keysFor, onResume, onRestart, onSettings, onMenu }: PauseProps): JSX.Element {
  return (
    <Card title="Paused" class="paused">
      <Button label="Resume" keys={keysFor('pause')} isDefault onPress={onResume} />
      <Buttons
        choices={[
          { label: 'Restart', keys: keysFor('restart'), onPress: onRestart },
          { label: 'Settings', onPress: onSettings },
          { label: 'Menu', keys: keysFor('menu'), onPress: onMenu },
        ]}
      />
    </Card>
  );
}

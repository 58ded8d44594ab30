import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext, useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TITLE } from '../../page/address';
import type { OpenPanel } from '../../page/navigation';
import { NoticeBar } from '../../page/notices';
import type { Screen } from '../../page/screen';
import type { Needs } from '../../page/services';
import { useAnswer } from '../../page/use-answer';
import { LoadFailure, retryLoading } from '../../platform/load-late';
import { isFramed } from '../../platform/window';
import { Button, Buttons } from '../../ui/button';
import { Card } from '../../ui/card';
import { focusDefault, focusedControl } from '../../ui/focus';
import { KeyNames, Shortcut } from '../../ui/keys';

interface PageProps extends Needs<'notices' | 'navigation'> {
  readonly screen: ReadonlySignal<Screen>;
  loadPanel(panel: OpenPanel): Promise<JSX.Element | null>;
}

/** A screen, or a panel in its place, and the notices over both. */
export function Page({ screen, navigation, notices, loadPanel }: PageProps): JSX.Element {
  const panel = navigation.panel.value;
  const fault = notices.fault.value;
  useErrorBoundary((error) => notices.report(error));
  const openPanel = async (signal: AbortSignal): Promise<JSX.Element | null> => {
    try {
      return panel && (await loadPanel(panel));
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof LoadFailure)) {
        navigation.closePanel();
        throw error;
      }
      // The panel stays in the address, so that the retry opens it.
      const retry = (): void => notices.guard(retryLoading);
      return <Loading trouble={error.message} onRetry={retry} onBack={() => navigation.closePanel()} />;
    }
  };
  // These two are about the screen beneath, so in an address they open once that has loaded.
  const isAboutScreen = panel?.name === 'ranking' || panel?.name === 'practice';
  const panelView = useAnswer(notices, openPanel, [panel, isAboutScreen && screen.value]);
  useFocusAfterPanel(panel !== null);
  return (
    <>
      <div class="screen" data-layer hidden={panel !== null}>
        {fault === null ? screen.value.view : <Fault message={fault} onLeave={() => navigation.go(TITLE)} />}
      </div>
      {panel && (
        <div class="screen behind-panel" data-layer>
          {panelView ?? <Shortcut command="back" onPress={() => navigation.closePanel()} />}
        </div>
      )}
      <div class="notices" aria-live="polite">
        {isFramed() && <ClickFirst />}
        <NoticeBar notices={notices} isPlaying={screen.value.phase() === 'playing'} />
      </div>
      {notices.question.value}
      <p class="unseen" role="status">
        {notices.announcement.value}
      </p>
    </>
  );
}

interface LoadingProps {
  readonly trouble?: string;
  onRetry(): void;
  onBack?(): void;
}

export function Loading({ trouble, onRetry, onBack }: LoadingProps): JSX.Element {
  if (!trouble) {
    return (
      <>
        <h1 class="loading">Loading</h1>
        {onBack && <Shortcut command="back" onPress={onBack} />}
      </>
    );
  }
  return (
    <Card title="Loading">
      <p role="alert">{trouble}</p>
      <Button label="Try again" isMain onPress={onRetry} />
      {onBack && <Buttons choices={[{ label: 'Back', command: 'back', onPress: onBack }]} />}
    </Card>
  );
}

function Fault({ message, onLeave }: { readonly message: string; onLeave(): void }): JSX.Element {
  return (
    <Card title="Something went wrong">
      <p role="alert">{message}</p>
      <p class="muted">Your stored runs are safe.</p>
      <Button label="Back to the menu" command="menu" isMain onPress={onLeave} />
      <Buttons choices={[{ label: 'Reload', onPress: () => location.reload() }]} />
    </Card>
  );
}

/** A frame hears no keys until it has focus. */
function ClickFirst(): JSX.Element | null {
  const [hasFocus, setHasFocus] = useState(document.hasFocus());
  const usesKeys = useContext(KeyNames)('menu').length > 0;
  useLayoutEffect(() => {
    for (const change of ['focus', 'blur']) addEventListener(change, () => setHasFocus(document.hasFocus()));
    // A click on a button moves no focus by itself.
    addEventListener('pointerdown', () => window.focus());
  }, []);
  return usesKeys && !hasFocus ? <p class="notice">Click here first, so that the arcade hears your keys.</p> : null;
}

/** Gives focus back to the control that had it when a panel opened. */
function useFocusAfterPanel(hasPanel: boolean): void {
  const opener = useRef<HTMLElement | null>(null);
  // Read while rendering, because hiding the screen takes its focus away.
  if (hasPanel && !opener.current) opener.current = focusedControl() ?? document.body;
  useLayoutEffect(() => {
    if (hasPanel || !opener.current) return;
    opener.current.focus();
    opener.current = null;
    if (!focusedControl()) focusDefault(document);
  }, [hasPanel]);
}

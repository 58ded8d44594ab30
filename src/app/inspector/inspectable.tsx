import { type ReadonlySignal, signal } from '@preact/signals';
import { createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Screen } from '../../page/screen';
import { loadLate } from '../../platform/load-late';
import type { Choice } from '../../ui/button';
import { KeyNames, Shortcut } from '../../ui/keys';
import type { InspectorNeeds, Subject } from './subject';

/** The button that opens the inspector, wherever that is on offer. */
export const InspectChoice = createContext<Choice | null>(null);

interface Inspectable {
  readonly screen: Screen;
  /** It reads signals, so the offer follows it. */
  isOffered(): boolean;
  subject(): Subject;
}

/** A screen that gives way to the inspector, which loads when it is first opened. */
export function withInspector({ screen, isOffered, subject }: Inspectable, needs: InspectorNeeds): Screen {
  const inspector = signal<Screen | null>(null);
  const openInspector = async (): Promise<void> => {
    screen.input?.interrupt();
    const loaded = await loadLate(import('./open-inspector'));
    const eventTypes = await loaded.survey(subject(), needs);
    // The screen may have gone on meanwhile.
    screen.input?.interrupt();
    inspector.value ??= loaded.openInspector(subject(), eventTypes, needs, () => (inspector.value = null));
  };
  const choice: Choice = { label: 'Inspect', command: 'inspect', onPress: () => needs.notices.guard(openInspector) };
  return {
    ...screen,
    view: <Either key={screen} {...{ screen, inspector, isOffered, choice }} stage={needs.stage} />,
    get input() {
      return (inspector.peek() ?? screen).input;
    },
    inspect: () => (inspector.peek() ?? screen).inspect?.() ?? {},
    openInspector,
  };
}

interface EitherProps extends Omit<Inspectable, 'subject'>, Pick<InspectorNeeds, 'stage'> {
  readonly inspector: ReadonlySignal<Screen | null>;
  readonly choice: Choice;
}

function Either({ screen, inspector, isOffered, choice, stage }: EitherProps): JSX.Element {
  const [key] = useContext(KeyNames)('inspect');
  const offer = isOffered() ? choice : null;
  useLayoutEffect(() => {
    if (offer) stage.canvas.setOverlayHint(key ? `${key} opens the inspector` : 'Pause for the inspector');
    return () => stage.canvas.setOverlayHint('');
  }, [offer, key]);
  return (
    inspector.value?.view ?? (
      <InspectChoice value={offer}>
        {screen.view}
        {offer && <Shortcut command="inspect" onPress={offer.onPress} />}
      </InspectChoice>
    )
  );
}

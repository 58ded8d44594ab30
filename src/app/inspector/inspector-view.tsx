import type { ReadonlySignal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tab, Tour } from '../../page/catalog/tour';
import { isTextField } from '../../platform/keyboard';
import { actionOf, isArrow } from '../../runs/input/keys';
import { describeEdit } from '../../runs/inspection/edit';
import { Button } from '../../ui/button';
import { type Direction, focusedControl, isMainButton, moveFocus, useDefaultFocus } from '../../ui/focus';
import { Shortcut } from '../../ui/keys';
import { Options } from '../../ui/options';
import { useKeys } from '../../ui/use-keys';
import { BoardMarks } from './board-marks';
import { EntitiesView } from './entities-view';
import type { Inspector } from './inspector';
import { momentLink } from './moment-link';
import { QueueView } from './queue-view';
import type { InspectorNeeds } from './subject';
import { SystemsView } from './systems-view';
import { TimeBar } from './time-bar';
import { TourCard } from './tour-card';
import './inspector.css';

const TABS: readonly (readonly [Tab, string])[] = [
  ['entities', 'Entities'],
  ['queue', 'RowQueue'],
  ['systems', 'Systems'],
];
const VIEWS = { entities: EntitiesView, queue: QueueView, systems: SystemsView };

interface InspectorViewProps {
  readonly inspector: Inspector;
  readonly needs: InspectorNeeds;
  readonly columnsShown: ReadonlySignal<number>;
  readonly tour?: Tour;
  onClose(): void;
}

export function InspectorView({ inspector, needs, columnsShown, tour, onClose }: InspectorViewProps): JSX.Element {
  const { notices, sharing, stage } = needs;
  const isExperiment = inspector.edits.value.length > 0;
  const tab = inspector.tab.value;
  const View = VIEWS[tab];
  useStepKeys(inspector, needs);
  const room = useBoardRoom();
  useLayoutEffect(() => inspector.moment.subscribe(() => stage.canvas.wake()), []);
  const copyLink = (): Promise<boolean> => {
    const page = location.origin + location.pathname;
    const link = notices.withProgress('Preparing the link', (monitor) => momentLink(inspector, page, monitor));
    return sharing.copy(link, 'Copied a link to this moment');
  };
  return (
    <section
      class={tour && !inspector.isPlaying.value ? 'inspector touring' : 'inspector'}
      aria-label="Inspector"
      data-experiment={isExperiment}
      ref={useDefaultFocus()}
    >
      <div ref={room} />
      <BoardMarks inspector={inspector} columnsShown={columnsShown.value} />
      <TimeBar inspector={inspector} isMain={!tour} />
      <div class="inspector-panel">
        <div class="row heading">
          <h1>{tour ? 'How it works' : 'Inspector'}</h1>
          {!tour && !isExperiment && (
            <Button
              label="Copy link"
              name="Copy a link to this moment"
              command="copy"
              onPress={() => notices.guard(copyLink)}
            />
          )}
          <Button label="Close" command={inspector.isPlaying.value ? undefined : 'back'} onPress={onClose} />
          <Shortcut command="inspect" onPress={onClose} />
          <Shortcut command="menu" onPress={onClose} />
        </div>
        {tour && <TourCard tour={tour} inspector={inspector} onEnd={onClose} />}
        {isExperiment && <ExperimentBanner inspector={inspector} />}
        <Options
          label="What to look at"
          options={TABS}
          chosen={tab}
          onChoose={(chosen) => (inspector.tab.value = chosen)}
        />
        <View inspector={inspector} />
      </div>
    </section>
  );
}

function ExperimentBanner({ inspector }: { readonly inspector: Inspector }): JSX.Element {
  const edits = inspector.edits.value;
  const last = edits[edits.length - 1];
  return (
    <div class="experiment" role="status">
      <p>
        <strong>An experiment</strong> on a copy, which is never kept.{' '}
        {edits.length > 1 && `It has ${edits.length} changes. `}
        {`At tick ${Math.ceil(last.step / inspector.inspection.endOf(1))} you ${describeEdit(last)}.`}
      </p>
      <Button
        label="Real run"
        name="Back to the real run"
        command="restart"
        onPress={() => inspector.endExperiment()}
      />
    </div>
  );
}

/** The style sheet shrinks the stage to this element's size, and the board fits itself to that. */
function useBoardRoom(): RefObject<HTMLDivElement | null> {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style, dataset } = document.documentElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      style.setProperty('--room-width', `${contentRect.width}px`);
      style.setProperty('--room-height', `${contentRect.height}px`);
    });
    observer.observe(room.current as HTMLDivElement);
    dataset.inspecting = '';
    return () => {
      observer.disconnect();
      delete dataset.inspecting;
    };
  }, []);
  return room;
}

/** Unlike the page's other keys, these repeat while they are held. */
function useStepKeys(inspector: Inspector, { settings }: InspectorNeeds): void {
  // A steering key that is still held when play ends leaves the mark on the main button.
  const isChoosing = (): boolean => !inspector.isPlaying.peek() && !isMainButton(focusedControl() ?? document.body);
  useKeys(({ code, target, repeat, ctrlKey, metaKey, altKey }) => {
    if (isTextField(target) || ctrlKey || metaKey || altKey) return false;
    const action = actionOf(settings.current.peek().keys, code);
    if (action === 'step') inspector.stepTick();
    else if (action === 'stepBack') inspector.stepBack();
    else if (action === 'stepSystem') inspector.stepSystem();
    else if (repeat && isArrow(code) && isChoosing()) moveFocus(code.slice('Arrow'.length).toLowerCase() as Direction);
    else return false;
    return true;
  });
}

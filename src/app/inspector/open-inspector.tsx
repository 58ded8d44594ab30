import { signal } from '@preact/signals';
import type { Control } from '../../core/input';
import { quoted } from '../../core/refusal';
import type { Route } from '../../page/address';
import type { Tour } from '../../page/catalog/tour';
import type { InputTarget, Screen } from '../../page/screen';
import { runInSlices } from '../../platform/slices';
import { surveyRun } from '../../runs/inspection/search';
import { Inspector } from './inspector';
import { InspectorView } from './inspector-view';
import type { InspectorNeeds, Subject } from './subject';

/** Plays the run through, so that every moment of it is near a snapshot. Gives the types of its events. */
export function survey({ replay, timeline }: Subject, { notices, visit }: InspectorNeeds): Promise<Set<string>> {
  return notices.withProgress(
    'Reading the run',
    (monitor) => runInSlices(surveyRun(replay, timeline), monitor),
    visit.signal,
  );
}

/** Takes the stage from a screen, and gives it back untouched on closing. */
export function openInspector(
  subject: Subject,
  eventTypes: Set<string>,
  needs: InspectorNeeds,
  onClose: () => void,
): Screen {
  const { stage, navigation, notices } = needs;
  const inspector = new Inspector(subject, eventTypes, notices);
  const { real } = inspector.inspection;
  const route = navigation.screen.peek()?.route as Exclude<Route, { kind: 'title' }>;
  const putBack = stage.lend();
  const close = (): void => {
    inspector.stopSearching();
    putBack();
    if (inspector.hasMoved) subject.onLeave?.(Uint8Array.from(real.script.inputs.slice(0, real.run.world.tick)));
    if (endDetour) endDetour();
    else navigation.replaceRoute({ ...route, inspect: undefined, ...('tick' in route && { tick: undefined }) });
    notices.moveOn();
    onClose();
  };
  // Back closes it, unless the address opened it.
  const endDetour = route.inspect === undefined ? navigation.openDetour(close) : null;
  if (route.inspect && !real.systems.includes(route.inspect))
    notices.warn(`There is no system called ${quoted(route.inspect)}.`);
  else if (route.inspect && subject.tick > 0) inspector.goTo(subject.tick, route.inspect);
  return showInspector(inspector, needs, close);
}

/** Puts an inspector's run on the stage, with the inspector beside it. */
export function showInspector(inspector: Inspector, needs: InspectorNeeds, onClose: () => void, tour?: Tour): Screen {
  const { stage, visit } = needs;
  const { inspection } = inspector;
  const columnsShown = signal(inspection.run.world.config.board.columns);
  stage.show(() => inspection, {
    hidesOverlay: true,
    onError: (error) => inspector.recover(error),
    onFrame() {
      inspector.publish();
      columnsShown.value = stage.canvas.placement?.columnsShown ?? columnsShown.peek();
    },
  });
  visit.onEnd(() => inspector.stopSearching());
  return {
    view: <InspectorView key={inspector} {...{ inspector, needs, columnsShown, tour, onClose }} />,
    game: stage.game,
    input: inputOf(inspector),
    phase: () => 'replay',
    inspect() {
      const { next, latest } = inspection.moment;
      const changes = latest.flatMap(({ system, changes }) => changes.map((change) => ({ system, ...change })));
      return { ...stage.inspect(), inspector: { next, changes } };
    },
  };
}

/** In play, the game's keys are the game's. Where the run has inputs of its own, pressing one starts an experiment. */
function inputOf(inspector: Inspector): InputTarget {
  const { inspection } = inspector;
  return {
    press({ source, action }) {
      if (inspection.isPaused || !action) return false;
      // Even where the game has no steering, these mustn't move the mark, or Space would stop being the jump.
      if (!(action in inspection.run.setup.info.controls)) return action === 'left' || action === 'right';
      if (inspection.moment.tick < inspection.cursor.script.inputs.length) inspector.experiment({ kind: 'keys' });
      inspection.latch.press(source, action as Control);
      return true;
    },
    release: (source) => inspection.latch.release(source),
    interrupt() {
      inspection.latch.releaseAll();
      inspector.pause();
    },
  };
}

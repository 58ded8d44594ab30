import { SYSTEM_NOTES } from 'virtual:system-notes';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../core/units';
import { isSwitchedOff } from '../../runs/inspection/edit';
import { Button } from '../../ui/button';
import type { Inspector } from './inspector';
import { ReportView } from './report-view';

/** The systems in order, each with what it has done in this tick. */
export function SystemsView({ inspector }: { readonly inspector: Inspector }): JSX.Element {
  const { step, reports, latest, next, isAtEnd } = inspector.panelMoment.value;
  const edits = inspector.edits.value;
  const { systems, run } = inspector.inspection.cursor;
  const list = useRef<HTMLOListElement>(null);
  // The eye goes to the system that was stepped, or after a whole tick to the first where something happened.
  const shown =
    latest.length === 1 ? latest[0] : latest.find(({ contacts, events }) => contacts.length + events.length);
  // Not `scrollIntoView`, which would also scroll the panel, and a tour's words out of sight.
  const scrollTo = (system = ''): void => {
    const item = list.current?.children[systems.indexOf(system)];
    if (!list.current || !(item instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = clamp(scrollTop, item.offsetTop + item.offsetHeight - clientHeight, item.offsetTop);
  };
  useLayoutEffect(() => scrollTo(inspector.isPlaying.peek() ? undefined : shown?.system), [shown]);
  useLayoutEffect(() => scrollTo(edits.findLast((edit) => 'system' in edit)?.system), [edits]);
  return (
    <ol class="systems" aria-label="The systems, in order" ref={list}>
      {systems.map((system, index) => {
        const note = SYSTEM_NOTES[run.setup.game]?.[system] ?? SYSTEM_NOTES.systems?.[system];
        const isOff = isSwitchedOff(edits, system, step);
        const isNext = system === next && !isAtEnd;
        return (
          <li key={system} class={isOff ? 'off' : ''} aria-current={isNext ? 'step' : undefined}>
            <div class="row heading">
              <h2 translate={false} title={note?.file}>
                {system} {isNext && <small>{index === 0 ? 'starts the next tick' : 'runs next'}</small>}
              </h2>
              <Button
                label={isOff ? 'Switch on' : 'Switch off'}
                name={`Switch ${isOff ? 'on' : 'off'} ${system}`}
                onPress={() => inspector.experiment({ kind: isOff ? 'on' : 'off', system })}
              />
            </div>
            <p class="muted">{note?.does}</p>
            {reports[index] && <ReportView inspector={inspector} report={reports[index]} />}
          </li>
        );
      })}
    </ol>
  );
}

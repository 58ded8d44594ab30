import type { EntityId } from 'bitecs';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NOBODY } from '../../components/world/world';
import { signed } from '../../core/format';
import type { Moment, SystemReport } from '../../runs/inspection/inspection';
import { describeValue, nameOf } from '../../runs/inspection/readable';
import type { Change, FieldAddress, Value } from '../../runs/inspection/world-state';
import { Button } from '../../ui/button';
import type { Inspector } from './inspector';

/** A system that moves everything would bury the rest, so it shows this many lines until more are asked for. */
const FIRST_LINES = 3;

interface Line {
  readonly text: string;
  readonly kind?: 'notable';
  readonly entity?: EntityId;
  readonly field?: FieldAddress;
}

/** What one system did in this tick. A line leads to the entity or the field that it is about. */
export function ReportView(props: { readonly inspector: Inspector; readonly report: SystemReport }): JSX.Element {
  const { inspector, report } = props;
  const [showsAll, setShowsAll] = useState(false);
  const lines = linesOf(report, inspector.panelMoment.value, inspector);
  const shown = showsAll || lines.length <= FIRST_LINES + 1 ? lines : lines.slice(0, FIRST_LINES);
  return (
    <div class="report" translate={false}>
      {lines.length === 0 && <p>No change</p>}
      {shown.map(({ text, kind, entity, field }, index) =>
        entity === undefined ? (
          <p key={index} class={kind}>
            {text}
          </p>
        ) : (
          <Button key={index} label={text} class={kind} onPress={() => inspector.choose(entity, field)} />
        ),
      )}
      {lines.length > FIRST_LINES + 1 && (
        <Button
          key="more"
          class="more"
          label={showsAll ? 'Show fewer' : `and ${lines.length - FIRST_LINES} more`}
          onPress={() => setShowsAll(!showsAll)}
        />
      )}
    </div>
  );
}

/** The rarer a kind of thing, the earlier it comes. */
function linesOf({ changes, contacts, events }: SystemReport, moment: Moment, inspector: Inspector): Line[] {
  const name = (entity: EntityId): string => nameOf(entity, moment.state, moment.before);
  const made = changes.filter(({ component, to }) => component === null && to).map(({ entity }) => entity);
  const notable = (text: string, entity?: EntityId): Line => ({ text, entity, kind: 'notable' });
  const describe = (change: Change): Line => {
    const { entity, component, field, from, to } = change;
    if (component === null) return notable(`${to ? 'Made' : 'Removed'} ${name(entity)}`, entity);
    if (field === null) return { text: `${name(entity)} ${to ? 'gained' : 'lost'} ${component}`, entity };
    const address = { entity, component, field };
    const show = (value: Value): string =>
      typeof value === 'string' ? `\n"${value}"` : describeValue(value, inspector.shownUnitOf(address));
    const values = from === null ? show(to as Value) : `${show(from as Value)} -> ${show(to as Value)}`;
    return {
      text: `${entity === NOBODY ? '' : `${name(entity)} `}${component}.${field} ${values}`,
      entity,
      field: address,
    };
  };
  const rank = ({ entity, component }: Change): number => (component === null ? 0 : made.includes(entity) ? 2 : 1);
  return [
    ...contacts.map(({ entity, column, row }) =>
      notable(`Touched ${name(entity)} at its column ${column}, row ${row}`, entity),
    ),
    ...events.map(({ type, amount }) => notable(`Event: ${type} ${amount === 0 ? '' : signed(amount)}`)),
    ...changes.toSorted((a, b) => rank(a) - rank(b)).map(describe),
  ];
}

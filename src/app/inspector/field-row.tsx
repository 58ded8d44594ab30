import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeValue, figureOf } from '../../runs/inspection/readable';
import type { FieldAddress, Value } from '../../runs/inspection/world-state';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/text-field';
import { type Inspector, isSameField } from './inspector';

/** A field has one line, so this stands for the breaks in a picture. */
const LINE_BREAK = '¶';

interface FieldProps {
  readonly inspector: Inspector;
  readonly address: FieldAddress;
  readonly value: Value;
}

/** A field and its value. Choosing it shows what can be done with it. */
export function FieldRow(props: FieldProps): JSX.Element {
  const { inspector, address, value } = props;
  const isChosen = isSameField(address, inspector.field.value);
  const writer = inspector.panelMoment.value.latest.findLast(({ changes }) =>
    changes.some((change) => isSameField(change as FieldAddress, address)),
  );
  return (
    <>
      <Button
        label={address.field}
        class={`value${writer ? ' changed' : ''}`}
        isChosen={isChosen}
        onPress={() => (inspector.field.value = isChosen ? null : address)}
      >
        {' '}
        {writer && <small>(by {writer.system}) </small>}
        <span class={typeof value === 'string' ? 'glyphs' : ''}>
          {describeValue(value, inspector.shownUnitOf(address))}
        </span>
      </Button>
      {isChosen && <FieldTools {...props} />}
    </>
  );
}

function FieldTools({ inspector, address, value }: FieldProps): JSX.Element {
  const shown = inspector.shownUnitOf(address);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.scrollIntoView({ block: 'nearest' }), []);
  const figure = figureOf(value, shown).replaceAll('\n', LINE_BREAK);
  const set = (): void => {
    const typed = (holder.current?.querySelector('input')?.value ?? '').replaceAll(LINE_BREAK, '\n');
    inspector.set(address, typed);
  };
  return (
    <div class="row field-tools" ref={holder}>
      <Button label="Last change" onPress={() => inspector.goToLastChange(address)} />
      <Button label="Next change" onPress={() => inspector.goToNextChange(address)} />
      {address.field !== 'outcome' && (
        <div class="row">
          <TextField
            key={inspector.panelMoment.value.step}
            aria-label={`New ${address.field}${shown.name && `, in ${shown.name}`}`}
            dir="ltr"
            defaultValue={figure}
            onFocus={({ currentTarget }) => {
              inspector.pause();
              currentTarget.select();
            }}
            onEnd={(_, key) => {
              if (key === 'Enter') set();
              // Out of the field, so that the keys step and play again.
              (holder.current?.previousElementSibling as HTMLElement | null)?.focus();
            }}
          />
          <Button label="Set" onPress={set} />
        </div>
      )}
    </div>
  );
}

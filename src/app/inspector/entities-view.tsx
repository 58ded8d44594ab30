import type { EntityId } from 'bitecs';
import type { JSX } from 'preact';
import { NOBODY } from '../../components/world/world';
import { nameOf } from '../../runs/inspection/readable';
import type { EntityState } from '../../runs/inspection/world-state';
import { Button } from '../../ui/button';
import { ActionMenu } from '../../ui/popup';
import { FieldRow } from './field-row';
import type { Inspector } from './inspector';

/** Nearly everything has these, so they come after what sets an entity apart. */
const LISTED_LAST = ['Glyphs', 'Collider', 'RowNode'];

export function EntitiesView({ inspector }: { readonly inspector: Inspector }): JSX.Element {
  const { state } = inspector.panelMoment.value;
  const [chosen, lit] = [inspector.entity.value, inspector.component.value];
  const all = Object.keys(inspector.inspection.run.world.components);
  const components = chosen === null ? undefined : state.get(chosen);
  const [serial, chosenSerial] = [components?.Collider?.serial, inspector.serial.value];
  const isAnother = serial !== undefined && chosenSerial !== undefined && serial !== chosenSerial;
  return (
    <div class="entities">
      <fieldset class="list" aria-label="Entities">
        {[...state].map(([entity, its]) => (
          <Button
            key={entity}
            label={nameOf(entity, state)}
            class={lit && lit in its ? 'lit' : ''}
            description={lit && lit in its ? `has ${lit}` : undefined}
            isChosen={entity === chosen}
            onPress={() => inspector.choose(entity)}
          />
        ))}
      </fieldset>
      <div class="details">
        <ActionMenu
          label={lit ? `Lit up: all with ${lit}` : 'Light up a component'}
          choices={[
            lit !== null && { label: 'Nothing', onPress: () => (inspector.component.value = null) },
            ...all.map((name) => {
              const count = [...state.values()].filter((its) => name in its).length;
              return count > 0 && { label: `${name} (${count})`, onPress: () => (inspector.component.value = name) };
            }),
          ]}
        />
        {chosen === null && <p class="muted">Click something on the board, or choose it from the list.</p>}
        {chosen !== null && !components && <p class="muted">#{chosen} isn't in the world at this moment.</p>}
        {isAnother && <p class="danger">This is another #{chosen} than the one you chose. Ids are used again.</p>}
        {chosen !== null && components && <Components {...{ inspector, components, all }} entity={chosen} />}
      </div>
    </div>
  );
}

interface ComponentsProps {
  readonly inspector: Inspector;
  readonly entity: EntityId;
  readonly components: EntityState;
  /** The names of all the world's components. */
  readonly all: readonly string[];
}

function Components({ inspector, entity, components, all }: ComponentsProps): JSX.Element {
  const lit = inspector.component.value;
  const choicesOf = (kind: 'add' | 'remove', names: readonly string[]) =>
    names.map((component) => ({ label: component, onPress: () => inspector.experiment({ kind, entity, component }) }));
  return (
    <>
      <h2 translate={false}>{nameOf(entity, inspector.panelMoment.value.state)}</h2>
      {Object.entries(components)
        .toSorted(([a], [b]) => LISTED_LAST.indexOf(a) - LISTED_LAST.indexOf(b))
        .map(([component, fields]) => (
          <div key={component} class="component" translate={false}>
            {entity !== NOBODY && (
              <Button
                label={component}
                class={component === lit ? 'name lit' : 'name'}
                description="Lights up all that have it"
                isChosen={component === lit}
                onPress={() => (inspector.component.value = component === lit ? null : component)}
              />
            )}
            {Object.keys(fields).length === 0 && <span class="muted">a tag, with no data</span>}
            {Object.entries(fields).map(([field, value]) => (
              <FieldRow key={field} inspector={inspector} address={{ entity, component, field }} value={value} />
            ))}
          </div>
        ))}
      {entity !== NOBODY && (
        <div class="row">
          <ActionMenu
            label="Add a component"
            choices={choicesOf(
              'add',
              all.filter((name) => !(name in components)),
            )}
          />
          <ActionMenu
            label="Remove one"
            name="Remove a component"
            choices={choicesOf('remove', Object.keys(components))}
          />
        </div>
      )}
    </>
  );
}

import { commitRemovals, type EntityId, removeComponent } from 'bitecs';
import { attach } from '../../components/world/entities';
import { NOBODY, type World } from '../../components/world/world';
import { type FieldAddress, storesOf, type Value } from './world-state';

/** One thing that is done to a run in an experiment. */
export type Edit =
  | ({ readonly kind: 'set'; readonly value: Value } & FieldAddress)
  | { readonly kind: 'add' | 'remove'; readonly entity: EntityId; readonly component: string }
  | { readonly kind: 'off' | 'on'; readonly system: string }
  | { readonly kind: 'keys' };

/** It is made once so many systems have run since the start. */
export type TimedEdit = Edit & { readonly step: number };

/** Only the edits of a world's data do anything here. */
export function applyEdit(world: World, edit: Edit): void {
  if (edit.kind === 'add') attach(world, edit.entity, { [edit.component]: {} });
  else if (edit.kind === 'remove') removeComponent(world, edit.entity, storesOf(world)[edit.component]);
  else if (edit.kind === 'set' && edit.entity === NOBODY) Object.assign(world, { [edit.field]: edit.value });
  else if (edit.kind === 'set') storesOf(world)[edit.component][edit.field][edit.entity] = edit.value;
  commitRemovals(world);
}

export function isSwitchedOff(edits: readonly TimedEdit[], system: string, step: number): boolean {
  return edits.findLast((edit) => 'system' in edit && edit.system === system && edit.step <= step)?.kind === 'off';
}

/** As in "You ...". */
export function describeEdit(edit: Edit): string {
  switch (edit.kind) {
    case 'set':
      return `changed ${edit.component}.${edit.field}${edit.entity === NOBODY ? '' : ` of #${edit.entity}`}`;
    case 'add':
      return `added ${edit.component} to #${edit.entity}`;
    case 'remove':
      return `removed ${edit.component} from #${edit.entity}`;
    case 'keys':
      return 'took over the keys';
    default:
      return `switched ${edit.system} ${edit.kind}`;
  }
}

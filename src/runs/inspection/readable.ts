import type { EntityId } from 'bitecs';
import type { Unit } from '../../components/world/columns';
import { NOBODY, type World } from '../../components/world/world';
import { quoted, Refusal } from '../../core/refusal';
import { CELL, TICKS_PER_SECOND } from '../../core/units';
import { FOREVER } from '../../systems/spawn';
import { type FieldAddress, storesOf, type Value, type WorldState } from './world-state';

/** How a person says a field's value: `scale` turns it into so many of `name`. */
export interface ShownUnit {
  readonly unit: Unit | 'text';
  readonly name: string;
  readonly scale: number;
}

/** A larger number could overflow its array, or have a game lay out a level for hours. Times may be a run's length. */
const LARGEST = { value: 9999, ticks: 999_999 };

const SHOWN_UNITS: Readonly<
  Record<Exclude<ShownUnit['unit'], 'wait' | 'pace'>, readonly [name: string, scale: number]>
> = {
  text: ['', 1],
  count: ['', 1],
  entity: ['', 1],
  tick: ['', 1],
  ticks: ['ticks', 1],
  columns: ['columns', 1 / CELL],
  rows: ['rows', 1 / CELL],
  'columns/tick': ['columns/s', TICKS_PER_SECOND / CELL],
  'rows/tick': ['rows/s', TICKS_PER_SECOND / CELL],
  'rows/tick/tick': ['rows/s/s', TICKS_PER_SECOND ** 2 / CELL],
};

/** `world` must have no watchdog, which hides its arrays. */
export function shownUnitOf(world: World, { entity, component, field }: FieldAddress): ShownUnit {
  const column = storesOf(world)[component]?.[field];
  const isText = entity === NOBODY ? field === 'outcome' : Array.isArray(column);
  let unit: ShownUnit['unit'] = isText ? 'text' : (world.columns.units.get(column as Int32Array) ?? 'count');
  // At a pace of 1, a wait is counted in ticks. Any other pace is a speed, and the wait a distance.
  const isTimed = world.components.Pace.now[world.spawner] === 1;
  if (unit === 'wait') unit = isTimed ? 'ticks' : 'columns';
  if (unit === 'pace') unit = isTimed ? 'count' : 'columns/tick';
  return { unit, name: SHOWN_UNITS[unit][0], scale: SHOWN_UNITS[unit][1] };
}

/** The value as it would be typed. */
export function figureOf(value: Value, { scale }: ShownUnit): string {
  return typeof value === 'string' ? value : String(Number((value * scale).toFixed(2)));
}

export function describeValue(value: Value, shown: ShownUnit): string {
  if (value === FOREVER) return 'for ever';
  if (shown.unit === 'entity') return value === NOBODY ? 'nobody' : `#${value}`;
  if (shown.unit === 'tick') return `tick ${value}`;
  const figure = figureOf(value, shown);
  return `${figure} ${figure === '1' ? shown.name.replace('s', '') : shown.name}`.trimEnd();
}

/** Reads what was typed in place of `old`. Glyphs keep their width and height, which are fields of their own. */
export function parseValue(text: string, old: Value, { field }: FieldAddress, { unit, scale }: ShownUnit): Value {
  if (typeof old === 'string') {
    const lines = text.split('\n');
    const fit = ({ length }: string, row: number): string => (lines[row] ?? '').padEnd(length).slice(0, length);
    return field === 'text' || field === 'data' ? old.split('\n').map(fit).join('\n') : text;
  }
  const digits = text
    .trim()
    .replace(/^#/, '')
    .replace(/,(?=\d{1,2}$)/, '.');
  const number = digits === '' ? Number.NaN : Number(digits);
  const largest = unit === 'tick' || unit === 'ticks' ? LARGEST.ticks : LARGEST.value;
  if (Math.abs(number) <= largest && (scale !== 1 || Number.isInteger(number))) return Math.round(number / scale);
  throw new Refusal(`${quoted(text)} is not a ${scale === 1 ? 'whole ' : ''}number from -${largest} to ${largest}.`);
}

/** "#7 wall". An entity has no name, so it borrows that of its ink. */
export function nameOf(entity: EntityId, ...states: readonly WorldState[]): string {
  if (entity === NOBODY) return 'World';
  const components = states.map((state) => state.get(entity)).find(Boolean) ?? {};
  return `#${entity} ${components.Glyphs?.ink ?? (components.Spawner ? 'spawner' : '')}`.trimEnd();
}

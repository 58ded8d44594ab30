import type { EntityId } from 'bitecs';
import type { Unit } from '../../components/world/columns';
import { NOBODY, type World } from '../../components/world/world';
import { quoted, Refusal } from '../../core/refusal';
import { CELL, TICKS_PER_SECOND } from '../../core/units';
import { FOREVER } from '../../systems/spawn';
import { type FieldAddress, storesOf, type Value, type WorldState } from './world-state';

/** How a person says a field's value: `scale` turns it into so many of `name`. */
export interface Measure {
  readonly unit: Unit | 'text';
  readonly name: string;
  readonly scale: number;
}

/** A larger number could overflow its array, or have a game lay out a level for hours. Times may be a run's length. */
const LARGEST = { value: 9999, ticks: 999_999 };

const MEASURES: Readonly<Record<Exclude<Measure['unit'], 'wait' | 'pace'>, readonly [name: string, scale: number]>> = {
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
export function measureOf(world: World, { entity, component, field }: FieldAddress): Measure {
  const column = storesOf(world)[component]?.[field];
  const isText = entity === NOBODY ? field === 'outcome' : Array.isArray(column);
  let unit: Measure['unit'] = isText ? 'text' : (world.columns.units.get(column as Int32Array) ?? 'count');
  // At a pace of 1, a wait is counted in ticks. Any other pace is a speed, and the wait a distance.
  const isTimed = world.components.Pace.now[world.spawner] === 1;
  if (unit === 'wait') unit = isTimed ? 'ticks' : 'columns';
  if (unit === 'pace') unit = isTimed ? 'count' : 'columns/tick';
  return { unit, name: MEASURES[unit][0], scale: MEASURES[unit][1] };
}

/** The value as it would be typed. */
export function figureOf(value: Value, { scale }: Measure): string {
  return typeof value === 'string' ? value : String(Number((value * scale).toFixed(2)));
}

export function describeValue(value: Value, measure: Measure): string {
  if (value === FOREVER) return 'for ever';
  if (measure.unit === 'entity') return value === NOBODY ? 'nobody' : `#${value}`;
  if (measure.unit === 'tick') return `tick ${value}`;
  const figure = figureOf(value, measure);
  return `${figure} ${figure === '1' ? measure.name.replace('s', '') : measure.name}`.trimEnd();
}

/** Reads what was typed in place of `old`. Glyphs keep their width and height, which are fields of their own. */
export function parseValue(text: string, old: Value, { field }: FieldAddress, { unit, scale }: Measure): Value {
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

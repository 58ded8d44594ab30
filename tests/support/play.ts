import { getAllEntities, hasComponent } from 'bitecs';
import { MODES, modeOf, titleOf, type VersionName } from '../../harness/modes';
import type { GameEvent } from '../../src/components/events';
import type { World } from '../../src/components/world/world';
import { mix } from '../../src/core/hash';
import { ACTION, IDLE, type Input, MAGIC, steer } from '../../src/core/input';
import { CELL, cells, seconds } from '../../src/core/units';
import { boardText } from '../../src/runs/board-text';
import { Run } from '../../src/runs/run';
import { seedLevel } from '../../src/runs/setup/level';

/** For `it.each`: a title and a name for every version of every mode. */
export const EVERY_MODE = MODES.map(
  ({ game, mode, rules }) => [titleOf({ game, mode, rules }), { game, mode, rules }] as const,
);

/** In Escape, the seed picks the room. */
export function start(name: VersionName, seed = 1): Run {
  const mode = modeOf(name);
  const { list } = mode.ruleset.levelKinds[0];
  return new Run({ ...mode, level: list ? list[seed % list.length] : seedLevel(seed) });
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export type Heard = GameEvent & { readonly tick: number };

/** Holds an input for some ticks, and returns what happened meanwhile. */
export function hold(run: Run, input: Input, ticks: number): Heard[] {
  const heard: Heard[] = [];
  for (let tick = 0; tick < ticks && !run.isOver; tick++) {
    run.step(input);
    for (const event of run.world.events) heard.push({ ...event, tick: run.world.tick });
  }
  return heard;
}

export function wait(run: Run, ticks: number): Heard[] {
  return hold(run, IDLE, ticks);
}

/** Down for one tick and up for one. */
export function tap(run: Run, input: Input, times = 1): Heard[] {
  return range(times).flatMap(() => [...hold(run, input, 1), ...wait(run, 1)]);
}

export function only(type: GameEvent['type'], heard: readonly Heard[]): Heard[] {
  return heard.filter((event) => event.type === type);
}

/** A tick that can't end the run, for looking at a level further than anyone would get. */
export function stepOn(run: Run, input: Input = IDLE): void {
  run.step(input);
  run.world.outcome = null;
}

/** Aimless play that uses every key, and keeps a falling player on the board. Each whim plays differently. */
export function wander(world: World, whim: number): Input {
  const { Position, Gravity } = world.components;
  const mood = mix(whim, Math.floor(world.tick / seconds(0.5)));
  const impulse = mix(whim + 1, world.tick);
  const direction = Gravity.direction[world.player];
  const isSinking = (Position.y[world.player] - cells(10 + (mood % 10))) * direction > 0;
  const acts = direction === 0 ? impulse % 50 === 0 : isSinking;
  return steer((mood % 3) - 1) | (acts ? ACTION : IDLE) | (impulse % 1500 === 0 ? MAGIC : IDLE);
}

export function wanderOn(run: Run, whim: number, ticks: number, afterTick?: () => void): void {
  for (let tick = 0; tick < ticks; tick++) {
    stepOn(run, wander(run.world, whim));
    afterTick?.();
  }
}

/** The top left corner, in cells. */
export function placeOf({ world }: Run, entity = world.player): { x: number; y: number } {
  const { Position } = world.components;
  return { x: Position.x[entity] / CELL, y: Position.y[entity] / CELL };
}

export function moveTo({ world }: Run, place: { x?: number; y?: number }, entity = world.player): void {
  const { Position } = world.components;
  if (place.x !== undefined) Position.x[entity] = cells(place.x);
  if (place.y !== undefined) Position.y[entity] = cells(place.y);
}

/** A rectangle cut from the board. */
export function view(run: Run, left: number, top: number, columns: number, rows: number): string[] {
  return boardText(run)
    .slice(top, top + rows)
    .map((line) => line.slice(left, left + columns));
}

/** A picture written as an indented block, with a colon at both ends of each row. */
export function picture([text]: TemplateStringsArray): string[] {
  return text
    .trim()
    .split('\n')
    .map((row) => row.trim().slice(1, -1));
}

/** The touchable things made since the world had made `serial` entities, oldest first. */
export function madeSince({ world }: Run, serial: number): number[] {
  const { Collider } = world.components;
  return [...world.queries.colliders]
    .filter((entity) => Collider.serial[entity] >= serial)
    .sort((a, b) => Collider.serial[a] - Collider.serial[b]);
}

export interface Arrival {
  readonly tick: number;
  readonly ink: string;
  readonly text: string;
  readonly width: number;
  readonly x: number;
  readonly y: number;
  readonly fallSpeed: number;
}

/** Everything that the level puts up within some ticks, as it stands at the end of its first tick. */
export function arrivals(run: Run, ticks: number, whim = 0): Arrival[] {
  const { world } = run;
  const { Glyphs, Velocity } = world.components;
  const seen: Arrival[] = [];
  let serial = 0;
  const look = () => {
    if (serial === world.entitiesMade) return;
    for (const entity of madeSince(run, serial)) {
      const [ink, text, width] = [Glyphs.ink[entity], Glyphs.text[entity], Glyphs.width[entity]];
      seen.push({ tick: world.tick, ink, text, width, ...placeOf(run, entity), fallSpeed: Velocity.y[entity] });
    }
    serial = world.entitiesMade;
  };
  look();
  wanderOn(run, whim, ticks, look);
  return seen;
}

const LINKS = ['head', 'tail', 'next'];

/** Every field of every entity. Ids are left out, because a copy may hand them out in another order. */
export function stateOf({ world }: Run) {
  const { tick, score, outcome, entitiesMade, components } = world;
  const entities = getAllEntities(world).map((entity) => {
    const names = Object.keys(components).filter((name) => hasComponent(world, entity, components[name]));
    const fields = names.flatMap((name) =>
      Object.entries(components[name]).map(([field, column]) => {
        const value = column[entity];
        return `${name}.${field}=${LINKS.includes(field) ? components.Collider.serial[value] : value}`;
      }),
    );
    return `${names} ${fields.join(' ')}`;
  });
  return { tick, score, outcome, entitiesMade, entities: entities.sort() };
}

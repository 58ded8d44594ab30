import { enqueue } from '../../components/row-queue';
import { type Blueprint, createEntity, sprite, touchable } from '../../components/world/entities';
import type { WorldConfig } from '../../components/world/world';
import { artOf, withGlyph } from '../../core/art';
import type { Random } from '../../core/random';
import { cells } from '../../core/units';
import { settle } from '../../systems/fall';
import { spawnWhatIsDue } from '../../systems/spawn';
import { createComponents, createQueries, type MoneyWorld } from './components';
import { MONEY, type MoneyTable, RUBBISH } from './tables';

/** The basket, two barriers, the spawner, a line on its way in, two crates, and the unused id 0. */
const OTHER_ENTITIES = 8;

export function skyConfig({ board, sky }: MoneyTable): Omit<WorldConfig<MoneyWorld>, 'table' | 'generator'> {
  return { board, capacity: sky.rows + OTHER_ENTITIES, createComponents, createQueries };
}

export function emptyLine({ sky }: MoneyTable): string {
  return ' '.repeat(sky.columns);
}

/** Two items in different columns, each money or rubbish with equal chance. */
export function randomLine(table: MoneyTable, random: Random): string {
  const { columns } = table.sky;
  const first = random.between(0, columns - 1);
  const second = (first + random.between(1, columns - 1)) % columns;
  const withOne = withGlyph(emptyLine(table), first, random.pick([MONEY, RUBBISH]));
  return withGlyph(withOne, second, random.pick([MONEY, RUBBISH]));
}

/** Adds a line at the top. The lines that fill the first sky come with no wait between them. */
export function addLine(world: MoneyWorld, text: string, waitTicks: number): void {
  const { Spawner } = world.components;
  const { spawner } = world;
  const { sky } = world.table;
  const art = { text, width: sky.columns, height: 1 };
  enqueue(world, spawner, createEntity(world, { ...touchable(world, 'line', art, cells(1), 0), RowNode: {} }));
  if (Spawner.count[spawner] >= sky.rows - 1) Spawner.wait[spawner] += waitTicks;
}

/** The basket, the barriers and a full sky. */
export function populateSky(world: MoneyWorld, basketExtras: Blueprint<MoneyWorld> = {}): void {
  const { sky, basket, slideTicks } = world.table;
  createEntity(world, {
    Player: {},
    ...sprite('basket', artOf(['U']), cells(1 + basket.startColumn), cells(sky.rows)),
    Steering: { leftmost: cells(1), rightmost: cells(sky.columns) },
    Stepping: { delayTicks: basket.repeatDelayTicks, repeatTicks: basket.repeatTicks },
    ...basketExtras,
  });
  const barrier = artOf(new Array<string>(sky.rows).fill('|'));
  for (const column of [0, sky.columns + 1]) createEntity(world, sprite('barrier', barrier, cells(column), cells(1)));
  createEntity(world, {
    RowQueue: {},
    Stacked: { rows: sky.rows, bottomRow: sky.rows, slideTicks },
    Spawner: {},
    Pace: { now: 1 },
  });
  spawnWhatIsDue(world);
  settle(world, world.spawner);
}

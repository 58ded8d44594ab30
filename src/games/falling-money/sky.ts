import { type Blueprint, createEntity, sprite, touchable } from '../../components/entities';
import { enqueue } from '../../components/row-queue';
import type { World } from '../../components/world';
import { artOf, withGlyph } from '../../core/art';
import type { Random } from '../../core/random';
import { cells } from '../../core/units';
import { settle } from '../../systems/fall';
import { spawnWhatIsDue } from '../../systems/spawn';
import { FALLING_MONEY, MONEY, RUBBISH } from './rules';

const { sky, basket } = FALLING_MONEY;
const BARRIER = artOf(new Array<string>(sky.rows).fill('|'));

export const EMPTY_LINE = ' '.repeat(sky.columns);

/** Two items in different columns, each money or rubbish with equal chance. */
export function randomLine(random: Random): string {
  const first = random.between(0, sky.columns - 1);
  const second = (first + random.between(1, sky.columns - 1)) % sky.columns;
  const withOne = withGlyph(EMPTY_LINE, first, random.pick([MONEY, RUBBISH]));
  return withGlyph(withOne, second, random.pick([MONEY, RUBBISH]));
}

/** Adds a line at the top. The lines that fill the opening sky come with no wait between them. */
export function addLine(world: World, text: string, waitTicks: number): void {
  const { Spawner } = world.components;
  const art = { text, width: sky.columns, height: 1 };
  const line = createEntity(world, { ...touchable(world, 'line', art, cells(1), 0), RowNode: {} });
  enqueue(world, world.stage, line);
  if (Spawner.count[world.stage] >= sky.rows - 1) Spawner.wait[world.stage] += waitTicks;
}

/** The basket, the barriers and a full sky. */
export function populateSky(world: World, basketExtras: Blueprint = {}): void {
  world.player = createEntity(world, {
    ...sprite('basket', artOf(['U']), cells(1 + basket.startColumn), cells(sky.rows)),
    Steering: { leftmost: cells(1), rightmost: cells(sky.columns) },
    Stepping: { delayTicks: basket.repeatDelayTicks, repeatTicks: basket.repeatTicks },
    ...basketExtras,
  });
  for (const column of [0, sky.columns + 1]) createEntity(world, sprite('barrier', BARRIER, cells(column), cells(1)));
  world.stage = createEntity(world, {
    RowQueue: {},
    Stacked: { rows: sky.rows, bottomRow: sky.rows, slideTicks: FALLING_MONEY.slideTicks },
    Spawner: {},
    Pace: { now: 1 },
  });
  spawnWhatIsDue(world);
  settle(world, world.stage);
}

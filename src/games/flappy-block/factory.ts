import { enqueue } from '../../components/row-queue';
import { createEntity, sprite, touchable } from '../../components/world/entities';
import { type Art, artOf } from '../../core/art';
import { Random } from '../../core/random';
import { cells, clamp, perSecond } from '../../core/units';
import { FOREVER, spawnWhatIsDue } from '../../systems/spawn';
import { carry } from './carry';
import type { FactoryWorld } from './components';
import { COURSE_LIMITS, type Wall } from './courses/course';
import { addClaw, addMachines } from './machines/build';
import { jumpSpeedOf, pullOf, wallPaceOf } from './physics';
import { seededWall, startGapOf } from './seeded-walls';
import type { FactoryTable } from './tables';
import { wallArt, wallTop } from './wall-art';

/** Bailey, the ceiling, the floor and the first walls. */
export function populateFactory(world: FactoryWorld): void {
  const { table } = world;
  const { board, shapes, box, walls, blackBoxes } = table;
  const { startCharges, ...magicTimes } = table.magic;
  createEntity(world, {
    Player: {},
    ...sprite('bailey', shapes.bailey, cells(box.column), cells(box.startRow)),
    Velocity: {},
    Jumping: { speed: jumpSpeedOf(table) },
    Gravity: {
      pull: pullOf(table),
      fastestFall: perSecond(box.fastestFallRowsPerSecond),
      direction: 1,
      floatTicks: blackBoxes.floatTicks,
    },
    Reversal: { durationTicks: blackBoxes.reversedTicks, floatTicks: blackBoxes.floatTicks },
    Magic: { charges: startCharges, ...magicTimes },
    Bones: { perCharge: table.endless?.bones.perCharge ?? 0 },
  });
  const slab = artOf(['='.repeat(board.columns)]);
  for (const row of [0, board.rows - 1]) {
    createEntity(world, { Hazard: {}, ...touchable(world, 'slab', slab, 0, cells(row)) });
  }
  createEntity(world, {
    RowQueue: {},
    Spawner: { wait: cells(walls.startColumn - board.columns) },
    Pace: { now: wallPaceOf(table).first },
    SpeedUp: wallPaceOf(table),
    LastGap: { row: startGapOf(table) },
  });
  if (table.hasClaw) addClaw(world);
  spawnWhatIsDue(world);
}

/** The generator. As each wall comes on to the board, it builds the next beyond the edge. */
export function buildWall(world: FactoryWorld): void {
  const { Spawner, LastGap } = world.components;
  const { spawner, table } = world;
  const index = Spawner.count[spawner];
  const wall = table.course ? table.course.walls.at(index) : seededWall(table, table.seed, index, LastGap.row[spawner]);
  if (wall) layWall(world, wall);
  else Spawner.wait[spawner] = FOREVER;
}

/** Adds a wall after the last, with its machines and what floats before it. */
export function layWall(world: FactoryWorld, wall: Wall): void {
  const { Spawner, LastGap } = world.components;
  const { spawner, table } = world;
  const { board, shapes, walls } = table;
  const [index, lastGap] = [Spawner.count[spawner], LastGap.row[spawner]];
  const lastX = cells(board.columns) + Spawner.wait[spawner];
  const between = (art: Art, percent: number): number =>
    lastX + cells(walls.width + Math.floor(((wall.spacing - walls.width - art.width) * percent) / 100));

  if (wall.blackBox) {
    const { percent, row } = blackBoxPosition(table, wall, index, lastGap);
    const tags = { Pickup: {}, BlackBox: {}, Vanishing: {} };
    carry(world, 'black-box', shapes.blackBox, between(shapes.blackBox, percent), row, tags);
  }
  if (wall.bone !== null) {
    const x = between(shapes.bone, wall.blackBox ? 80 : 50);
    carry(world, 'bone', shapes.bone, x, wall.bone, { Pickup: {}, Bone: {} });
  }
  const tags = { Hazard: {}, Vanishing: {}, Milestone: {}, RowNode: {} };
  const x = lastX + cells(wall.spacing);
  const entity = carry(world, 'wall', wallArt(table, wall), x, wallTop(wall), tags);
  enqueue(world, spawner, entity);
  addMachines(world, wall, entity);
  Spawner.wait[spawner] += cells(wall.spacing);
  LastGap.row[spawner] = wall.gap;
}

/** Its random stream comes from the wall and not the seed, so that a level saved as a course keeps its boxes in place. */
function blackBoxPosition(
  { shapes, blackBoxes }: FactoryTable,
  wall: Wall,
  index: number,
  lastGap: number,
): { percent: number; row: number } {
  const { height } = shapes.blackBox;
  const random = new Random(wall.gap * 100 + lastGap, 'black box', index);
  const onTheWay = Math.floor((lastGap + wall.gap - height) / 2);
  const row = onTheWay + random.between(-blackBoxes.strayRows, blackBoxes.strayRows);
  const { least, most } = COURSE_LIMITS.row;
  return { percent: random.between(30, 55), row: clamp(row, least + 3, most - 2 - height) };
}

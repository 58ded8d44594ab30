import { type Blueprint, createEntity, sprite, touchable } from '../../components/entities';
import { enqueue } from '../../components/row-queue';
import type { System, World } from '../../components/world';
import type { Art } from '../../core/art';
import { Random } from '../../core/random';
import { cells, clamp, perSecond } from '../../core/units';
import { COURSE_LIMITS, type Wall } from '../../courses/course';
import { FOREVER, spawnWhatIsDue } from '../../systems/spawn';
import type { Setup } from '../mode';
import { JUMP_SPEED, PULL, WALL_PACE } from './physics';
import { FLAPPY_BLOCK } from './rules';
import { START_GAP, seededWall } from './seeded-walls';
import { BAILEY, BLACK_BOX, BONE, SLAB, wallArt } from './shapes';

const { board, box, walls, magic, blackBoxes } = FLAPPY_BLOCK;

/** Bailey, the ceiling, the floor and the first walls. */
export function populateFactory(world: World): void {
  const { startCharges, ...magicTimes } = magic;
  world.player = createEntity(world, {
    ...sprite('bailey', BAILEY, cells(box.column), cells(box.startRow)),
    Velocity: {},
    Jumping: { speed: JUMP_SPEED },
    Gravity: {
      pull: PULL,
      fastestFall: perSecond(box.fastestFallRowsPerSecond),
      direction: 1,
      floatTicks: blackBoxes.floatTicks,
    },
    Reversal: { durationTicks: blackBoxes.reversedTicks, floatTicks: blackBoxes.floatTicks },
    Magic: { charges: startCharges, ...magicTimes },
    Bones: {},
  });
  for (const row of [0, board.rows - 1]) createEntity(world, touchable(world, 'slab', SLAB, 0, cells(row)));
  world.stage = createEntity(world, {
    RowQueue: {},
    Spawner: { wait: cells(walls.startColumn - board.columns), memory: START_GAP },
    Pace: { now: WALL_PACE.first, ...WALL_PACE },
  });
  spawnWhatIsDue(world);
}

/** As each wall comes on to the board, builds the next one beyond the edge, with what floats before it. */
export function wallBuilder({ seed, course }: Setup): System {
  return (world) => {
    const { Spawner } = world.components;
    const { stage } = world;
    const [index, lastGap] = [Spawner.count[stage], Spawner.memory[stage]];
    const wall = course ? course.walls.at(index) : seededWall(seed, index, lastGap);
    if (!wall) {
      Spawner.wait[stage] = FOREVER;
      return;
    }
    const lastX = cells(board.columns) + Spawner.wait[stage];
    const between = (art: Art, percent: number): number =>
      lastX + cells(walls.width + Math.floor(((wall.spacing - walls.width - art.width) * percent) / 100));

    if (wall.blackBox) {
      const { percent, row } = blackBoxPlace(wall, index, lastGap);
      carry(world, 'black-box', BLACK_BOX, between(BLACK_BOX, percent), row, { Vanishing: {} });
    }
    if (wall.bone !== null) carry(world, 'bone', BONE, between(BONE, wall.blackBox ? 80 : 50), wall.bone, {});
    const parts = { Vanishing: {}, Milestone: {}, RowNode: {} };
    const x = lastX + cells(wall.spacing);
    enqueue(world, stage, carry(world, 'wall', wallArt(wall), x, COURSE_LIMITS.row.least, parts));
    Spawner.wait[stage] += cells(wall.spacing);
    Spawner.memory[stage] = wall.gap;
  };
}

/** Drawn from the wall and not from the seed, so that a level saved as a course keeps its boxes in place. */
function blackBoxPlace(wall: Wall, index: number, lastGap: number): { percent: number; row: number } {
  const random = new Random(wall.gap * 100 + lastGap, 'black box', index);
  const onTheWay = Math.floor((lastGap + wall.gap - BLACK_BOX.height) / 2);
  const row = onTheWay + random.between(-blackBoxes.strayRows, blackBoxes.strayRows);
  const { least, most } = COURSE_LIMITS.row;
  return { percent: random.between(30, 55), row: clamp(row, least + 3, most - 2 - BLACK_BOX.height) };
}

function carry(world: World, kind: string, art: Art, x: number, row: number, parts: Blueprint): number {
  const speed = -world.components.Pace.now[world.stage];
  return createEntity(world, {
    ...touchable(world, kind, art, x, cells(row)),
    Velocity: { x: speed },
    Carried: {},
    ...parts,
  });
}

import { Pilot } from '../../../pilot/pilot';
import type { PilotStyles } from '../../../pilot/style';
import { Run } from '../../../runs/run';
import type { Setup } from '../../../runs/setup/mode';
import type { FactoryWorld } from '../components';
import type { Wall } from '../courses/course';
import { courseLevel, courseOf } from '../courses/course-levels';
import { baileyColumn, firstWallFrom, type Path, PathTracer, wallColumns } from './geometry';

/** How the pilot does on a course. Each wall is given by its index. */
export interface PilotReport {
  readonly path: Path;
  /** The first wall that it can't pass without Magic time, or null if it finishes. */
  readonly blockedAt: number | null;
  /** The walls, of those that it passes, whose bones it can't reach. */
  readonly missedBones: readonly number[];
}

interface PilotRun {
  readonly path: Path;
  readonly wallsPassed: number;
  /** The walls whose bones it took. */
  readonly bones: ReadonlySet<number>;
}

/** The pilot flies once for the finish, and if there are bones, again for those. */
export function checkCourse(setup: Setup, styles: PilotStyles): PilotReport {
  const course = courseOf(setup.level);
  const direct = flyCourse(setup, styles, false);
  const blockedAt = direct.wallsPassed < course.walls.length ? direct.wallsPassed : null;
  // A pilot that sees no way to survive stops caring about bones, so the second run ends before any such wall.
  const walls = course.walls.slice(0, direct.wallsPassed);
  const hasBoneLeft = ({ bone }: Wall, index: number): boolean => bone !== null && !direct.bones.has(index);
  if (!walls.some(hasBoneLeft)) return { path: direct.path, blockedAt, missedBones: [] };

  const greedy = flyCourse({ ...setup, level: courseLevel({ ...course, walls }) }, styles, true);
  // A detour may cost it the run, and then it never tries for the later bones.
  const triedFor = walls.slice(0, greedy.wallsPassed + 1);
  const missedBones = triedFor.flatMap((wall, index) =>
    hasBoneLeft(wall, index) && !greedy.bones.has(index) ? index : [],
  );
  return { path: (greedy.wallsPassed === course.walls.length ? greedy : direct).path, blockedAt, missedBones };
}

function flyCourse(setup: Setup, styles: PilotStyles, greedy: boolean): PilotRun {
  const run = new Run(setup);
  const world = run.world as FactoryWorld;
  const columns = wallColumns(world.table, courseOf(setup.level).walls);
  const pilot = new Pilot(run, styles, { greedy });
  const tracer = new PathTracer(baileyColumn(world.table, 0));
  const bones = new Set<number>();
  while (!run.isOver) {
    run.step(pilot.nextInput());
    tracer.follow(world);
    for (const { type, x } of world.events) {
      if (type === 'bone') bones.add(firstWallFrom(columns, tracer.columnsTravelled + x));
    }
  }
  run.dispose();
  return { path: { firstColumn: tracer.firstColumn, rows: tracer.rows }, wallsPassed: world.score, bones };
}

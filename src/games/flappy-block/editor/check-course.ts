import { Pilot } from '../../../pilot/pilot';
import type { PilotStyles } from '../../../pilot/style';
import type { Setup } from '../../../runs/mode';
import { Run } from '../../../runs/run';
import type { FactoryWorld } from '../components';
import { courseOf } from '../courses/course-levels';
import { baileyColumn, firstWallFrom, type Path, PathTracer, wallColumns } from './geometry';

/** What the pilot makes of a course. Walls go by index. */
export interface Verdict {
  readonly path: Path;
  /** The first wall that it can't pass without Magic time, or null if it finishes. */
  readonly blockedAt: number | null;
  /** The walls, of those that it passes, whose bones it can't reach. */
  readonly missedBones: readonly number[];
}

interface Flight {
  readonly path: Path;
  readonly wallsPassed: number;
  /** The walls whose bones it took. */
  readonly bones: ReadonlySet<number>;
}

/** The pilot goes for every pickup. A detour can cost it the run, so after a loss it flies for the finish alone. */
export function checkCourse(setup: Setup, styles: PilotStyles): Verdict {
  const { walls } = courseOf(setup.level);
  const greedy = flyCourse(setup, styles, true);
  const direct = greedy.wallsPassed < walls.length ? flyCourse(setup, styles, false) : greedy;
  const { path, wallsPassed } = direct.wallsPassed > greedy.wallsPassed ? direct : greedy;
  // Past the place where it lost, it never tried for a bone.
  const triedFor = walls.slice(0, Math.min(wallsPassed, greedy.wallsPassed + 1));
  const missedBones = triedFor.flatMap(({ bone }, index) =>
    bone === null || greedy.bones.has(index) || direct.bones.has(index) ? [] : index,
  );
  return { path, blockedAt: wallsPassed < walls.length ? wallsPassed : null, missedBones };
}

function flyCourse(setup: Setup, styles: PilotStyles, greedy: boolean): Flight {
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

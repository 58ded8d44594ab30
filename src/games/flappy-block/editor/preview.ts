import { removeComponent } from 'bitecs';
import { cells } from '../../../core/units';
import { Run } from '../../../runs/run';
import { RunDriver } from '../../../runs/run-driver';
import type { Mode, Setup } from '../../../runs/setup/mode';
import type { FactoryWorld } from '../components';
import { COURSE_LIMITS, type Course } from '../courses/course';
import { COURSES } from '../courses/course-levels';
import { strokeAt, swingAt } from '../machines/motion';
import { firstWallFrom, wallColumns } from './geometry';
import { jumpAhead } from './jump-ahead';
import { rulesetOf, tableOf, withRuleset } from './ruleset';

/** A wall, its jaw, its fan, a black box and a bone. */
const MOST_ENTITIES_A_WALL = 5;

/** The stretch of a course that is on the screen. */
export interface Viewport {
  readonly course: Course;
  /** The course's column at the left edge. */
  readonly scroll: number;
  readonly columns: number;
}

/** Shows a course standing still. The game's own generator builds the world, so it looks just as it will in play. */
export class Preview extends RunDriver {
  readonly blend = 1;
  readonly isPaused = true;
  shown: Viewport;

  /** `nextViewport` is asked on every frame. */
  constructor(
    private readonly mode: Mode,
    private readonly nextViewport: (elapsedMs: number) => Viewport,
  ) {
    const shown = nextViewport(0);
    super(new Run(previewSetup(mode, shown)));
    this.shown = shown;
  }

  get world(): FactoryWorld {
    return this.run.world as FactoryWorld;
  }

  advance(elapsedMs: number): void {
    const [last, next] = [this.shown, this.nextViewport(elapsedMs)];
    if (next.course === last.course && next.scroll === last.scroll && next.columns === last.columns) return;
    this.run.dispose();
    this.run = new Run(previewSetup(this.mode, next));
    this.shown = next;
  }
}

/** Only the walls in view are built, on a board as wide as the view, so a long course costs no more than a short one. */
function previewSetup(mode: Mode, { course, scroll, columns }: Viewport): Setup {
  const ruleset = rulesetOf(mode);
  const table = tableOf(mode);
  const board = { ...table.board, columns };
  const still = withRuleset(
    { ...mode, level: { kind: COURSES.name, id: 'draft', content: course } },
    {
      configure(level) {
        const config = ruleset.configure(level);
        const capacity = config.capacity + MOST_ENTITIES_A_WALL * Math.ceil(columns / COURSE_LIMITS.spacing.least);
        return { ...config, board, capacity, table: { ...config.table, board } };
      },
      populate(world) {
        ruleset.populate(world);
        pose(world, scroll);
        stayInFirstHall(world);
      },
      captions: () => [],
    },
  );
  const firstWall = firstWallFrom(wallColumns(table, course.walls), scroll - table.walls.width);
  return jumpAhead(still, { scroll, firstWall });
}

/** Leaves Bailey at the start, and stops each machine as he will meet it: a slide at rest, and a press shut. */
function pose(world: FactoryWorld, scroll: number): void {
  const { Position, Slider, Press } = world.components;
  const { table, queries } = world;
  Position.x[world.player] -= cells(scroll);
  for (const part of queries.sliders) {
    Position.y[part] -= swingAt(table, Slider.rows[part], Position.x[part]);
    removeComponent(world, part, Slider);
  }
  for (const jaw of queries.presses) {
    Position.y[jaw] += cells(Press.rows[jaw]) - strokeAt(table, Press.rows[jaw], Position.x[jaw]);
    removeComponent(world, jaw, Press);
  }
}

/** The scenery picks a hall by the score, and bakes the next once time has passed. Either would hold up an edit. */
function stayInFirstHall(world: FactoryWorld): void {
  world.score = 0;
  world.tick = 0;
}

import type { WorldConfig } from '../../components/world/world';
import { seconds } from '../../core/units';
import type { Ruleset } from '../../runs/setup/ruleset';
import { collision } from '../../systems/collision';
import { cull } from '../../systems/cull';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { savePreviousPosition } from '../../systems/save-previous-position';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import { createComponents, createQueries, type FactoryWorld, type LevelSource } from './components';
import { hasMachine } from './courses/course';
import { buildWall, populateFactory } from './factory';
import { followRemovedPickups } from './removed-pickups';
import { blow } from './systems/blow';
import { chase } from './systems/chase';
import { collectBones } from './systems/collect-bones';
import { magic } from './systems/magic';
import { pace } from './systems/pace';
import { pass } from './systems/pass';
import { press } from './systems/press';
import { reversal, touchBlackBoxes } from './systems/reversal';
import { slide } from './systems/slide';
import type { FactoryTable } from './tables';

type SharedRules = Pick<Ruleset<FactoryWorld>, 'systems' | 'provingTicks' | 'populate' | 'followRemoved'>;

/** What Classic and Escape have in common. */
export function factoryRuleset(table: FactoryTable): SharedRules {
  return {
    systems: {
      savePreviousPosition,
      reversal,
      input,
      pace,
      fall,
      // After falling, so that a new wall is measured from where the last one now stands.
      spawn,
      magic,
      slide,
      press,
      blow,
      chase,
      cull,
      collision,
      touchBlackBoxes,
      collectBones,
      pass,
      score,
    },
    provingTicks: table.walls.topSpeedTicks + seconds(60),
    populate: populateFactory,
    followRemoved: followRemovedPickups,
  };
}

export function factoryConfig(table: FactoryTable, source: LevelSource): WorldConfig<FactoryWorld> {
  return {
    board: table.board,
    capacity: capacityFor(source),
    table: { ...table, ...source },
    generator: buildWall,
    winAt: source.course?.walls.length,
    createComponents,
    createQueries,
  };
}

/** A course may pack its walls close, each with a box and a bone, and perhaps a fan and a jaw too. */
function capacityFor({ course, endless }: LevelSource): number {
  if (!course) return endless ? 24 : 20;
  return course.walls.some(hasMachine) ? 72 : 48;
}

import { recordText } from '../../core/format';
import { isSeeded, SEEDS, seedOf } from '../../runs/setup/level';
import type { Ruleset } from '../../runs/setup/ruleset';
import { factoryCaptions } from './captions';
import type { FactoryWorld } from './components';
import { COURSES, courseOf } from './courses/course-levels';
import { factoryConfig, factoryRuleset } from './factory-ruleset';
import { FACTORY_1, type FactoryTable } from './tables';

function factoryClassic(table: FactoryTable): Ruleset<FactoryWorld> {
  return {
    ...factoryRuleset(table),
    levelKinds: [SEEDS, COURSES],
    medals: table.medals,

    configure: (level) =>
      factoryConfig(table, { seed: seedOf(level), course: isSeeded(level) ? undefined : courseOf(level) }),

    captions(world, record) {
      const { course } = world.table;
      const outOf = course ? `/${course.walls.length}` : '';
      return factoryCaptions(world, `Score: ${world.score}${outOf}  ${recordText(record)}`);
    },
  };
}

export const CLASSIC_1 = factoryClassic(FACTORY_1);

import { recordText } from '../../core/format';
import { seconds } from '../../core/units';
import { SEEDS } from '../../runs/setup/level';
import type { Ruleset } from '../../runs/setup/ruleset';
import { collision } from '../../systems/collision';
import { cull } from '../../systems/cull';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { odometer } from '../../systems/odometer';
import { savePreviousPosition } from '../../systems/save-previous-position';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { ClassicWorld } from './components';
import { populateSky, skyConfig } from './planes';
import { type ClassicTable, classicTable } from './tables';
import { launchWave } from './waves';

export function skyClassic(table: ClassicTable): Ruleset<ClassicWorld> {
  return {
    levelKinds: [SEEDS],
    systems: { savePreviousPosition, input, spawn, fall, cull, collision, odometer, score },
    medals: table.medals,
    provingTicks: table.topSpeedTicks + seconds(60),
    configure: (level) => ({ ...skyConfig(table, level), generator: launchWave }),
    populate: (world) => populateSky(world),
    captions: (world, record) => [
      { text: `Distance: ${world.score} m`, row: 0, align: 'left' },
      { text: recordText(record, ' m'), row: 0, align: 'right' },
    ],
  };
}

export function classicRuleset(version: number): Ruleset<ClassicWorld> {
  return skyClassic(classicTable(version));
}

import { emit } from '../../../components/world/world';
import { recordText } from '../../../core/format';
import { type LevelKind, SEEDS, seedOf } from '../../../runs/setup/level';
import type { Ruleset } from '../../../runs/setup/ruleset';
import { FOREVER } from '../../../systems/spawn';
import { factoryCaptions } from '../captions';
import type { FactoryWorld } from '../components';
import { layWall } from '../factory';
import { factoryConfig, factoryRuleset } from '../factory-ruleset';
import type { FactoryTable } from '../tables';
import type { EndlessTable } from './table';
import { endlessWall } from './walls';

/** Releases that read only format 2 have no seeds in Escape. The format tells them to update. */
export const ENDLESS_SEEDS: LevelKind = { ...SEEDS, replayFormat: () => 3 };

/** What is different when Escape plays a seed: machines without end, for walls. Bones earn Magic time, and time doesn't. */
export function endlessRules(factory: FactoryTable, endless: EndlessTable): Partial<Ruleset<FactoryWorld>> {
  const { startCharges, bones, speed, medals } = endless;
  const table = {
    ...factory,
    walls: { ...factory.walls, ...speed },
    magic: { ...factory.magic, startCharges, rechargeTicks: FOREVER },
  };
  return {
    ...factoryRuleset(table),
    medals,
    stars: undefined,
    followRemoved: undefined,

    configure: (level) => ({
      ...factoryConfig(table, { seed: seedOf(level), endless }),
      generator: (world) => buildEndlessWall(world, endless),
    }),

    captions(world, record) {
      const towardCharge = world.components.Bones.collected[world.player] % bones.perCharge;
      const score = `Score: ${world.score}  Bones: ${towardCharge}/${bones.perCharge}`;
      const [line, ...rest] = factoryCaptions(world, `${score}  ${recordText(record)}`);
      return [{ ...line, brief: score }, ...rest];
    },
  };
}

/** The generator. A whistle blows as the first wall with a new machine, or a new pair of them, comes on to the board. */
function buildEndlessWall(world: FactoryWorld, endless: EndlessTable): void {
  const { Spawner, LastGap } = world.components;
  const { table, spawner } = world;
  const index = Spawner.count[spawner];
  layWall(world, endlessWall(endless, table, table.seed, index, LastGap.row[spawner]));
  const bay = (index - 1) / endless.wallsPerBay;
  if (Number.isInteger(bay) && endless.firstBays[bay]?.length > 0) emit(world, 'whistled');
}

import type { MedalValues, Ruleset } from '../../runs/setup/ruleset';
import { factoryCaptions } from './captions';
import type { FactoryWorld } from './components';
import { boneCount } from './courses/course';
import { ENDLESS_SEEDS, endlessRules } from './endless/endless';
import { ENDLESS_1 } from './endless/table';
import { factoryConfig, factoryRuleset } from './factory-ruleset';
import { ROOM_FILES_1, type RoomFile, Rooms } from './rooms';
import { FACTORY_1, type FactoryTable } from './tables';

/** Classic's systems, played through the built-in rooms for stars, or on a seed without end. */
export function escapeRuleset(
  table: FactoryTable,
  files: readonly RoomFile[],
  medals: MedalValues,
): Ruleset<FactoryWorld> {
  const rooms = new Rooms(files);
  return {
    ...factoryRuleset(table),
    levelKinds: [rooms, ENDLESS_SEEDS],
    byLevelKind: { [ENDLESS_SEEDS.name]: endlessRules(table, ENDLESS_1) },
    medals,

    configure: (level) => factoryConfig(table, rooms.sourceOf(level)),

    captions(world) {
      const bones = `${world.components.Bones.collected[world.player]}/${boneCount(world.table.course)}`;
      return factoryCaptions(world, `Score: ${world.score}/${world.table.course?.walls.length}  Bones: ${bones}`);
    },

    stars(world) {
      if (world.outcome !== 'won') return 0;
      const { Magic, Bones } = world.components;
      const noMagic = Magic.spent[world.player] === 0;
      const everyBone = Bones.collected[world.player] === boneCount(world.table.course);
      return 0b001 | (noMagic ? 0b010 : 0) | (everyBone ? 0b100 : 0);
    },
  };
}

/** Each act has these medals, for its own 30 stars. */
export const ESCAPE_1 = escapeRuleset(FACTORY_1, ROOM_FILES_1, [10, 18, 25, 30]);

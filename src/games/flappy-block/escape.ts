import type { MedalValues, Ruleset } from '../../runs/setup/ruleset';
import { factoryCaptions } from './captions';
import type { FactoryWorld } from './components';
import { factoryConfig, factoryRuleset } from './factory-ruleset';
import { ROOM_FILES_1, type RoomFile, Rooms } from './rooms';
import { FACTORY_1, type FactoryTable } from './tables';

/** Classic's systems, played through the built-in rooms for stars. */
export function escapeRuleset(
  table: FactoryTable,
  files: readonly RoomFile[],
  medals: MedalValues,
): Ruleset<FactoryWorld> {
  const rooms = new Rooms(files);
  return {
    ...factoryRuleset(table),
    levelKinds: [rooms],
    medals,

    configure: (level) => factoryConfig(table, rooms.layoutOf(level)),

    captions(world) {
      const bones = `${world.components.Bones.collected[world.player]}/${boneCount(world)}`;
      return factoryCaptions(world, `Score: ${world.score}/${world.table.course?.walls.length}  Bones: ${bones}`);
    },

    stars(world) {
      if (world.outcome !== 'won') return 0;
      const { Magic, Bones } = world.components;
      const noMagic = Magic.spent[world.player] === 0;
      const everyBone = Bones.collected[world.player] === boneCount(world);
      return 0b001 | (noMagic ? 0b010 : 0) | (everyBone ? 0b100 : 0);
    },
  };
}

/** Each act has these medals, for its own 30 stars. */
export const ESCAPE_1 = escapeRuleset(FACTORY_1, ROOM_FILES_1, [10, 18, 25, 30]);

function boneCount({ table }: FactoryWorld): number {
  return table.course?.walls.filter(({ bone }) => bone !== null).length ?? 0;
}

import type { Mode, Setup } from '../mode';
import { factoryCaptions } from './captions';
import { flappyBlockClassic } from './classic';

/** Classic's systems, played through the built-in rooms for stars. */
export const flappyBlockEscape: Mode = {
  ...flappyBlockClassic,
  mode: 'escape',
  version: 1,

  captions(world, setup) {
    const bones = `${world.components.Bones.collected[world.player]}/${boneCount(setup)}`;
    return factoryCaptions(world, `Score: ${world.score}/${setup.course?.walls.length}  Bones: ${bones}`);
  },

  stars(world, setup) {
    if (world.outcome !== 'won') return 0;
    const { Magic, Bones } = world.components;
    const noMagic = Magic.spent[world.player] === 0;
    const everyBone = Bones.collected[world.player] === boneCount(setup);
    return 0b001 | (noMagic ? 0b010 : 0) | (everyBone ? 0b100 : 0);
  },
};

function boneCount({ course }: Setup): number {
  return course?.walls.filter(({ bone }) => bone !== null).length ?? 0;
}

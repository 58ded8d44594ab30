import { seconds } from '../../core/units';
import { collision } from '../../systems/collision';
import { cull } from '../../systems/cull';
import { collectBone, crash } from '../../systems/effects';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { magic } from '../../systems/magic';
import { pace } from '../../systems/pace';
import { pass } from '../../systems/pass';
import { remember } from '../../systems/remember';
import { reversal, reverseGravity } from '../../systems/reversal';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { Mode } from '../mode';
import { factoryCaptions } from './captions';
import { populateFactory, wallBuilder } from './factory';
import { FLAPPY_BLOCK } from './rules';

export const flappyBlockClassic: Mode = {
  game: 'flappy-block',
  mode: 'classic',
  version: 1,
  // Spawning follows falling, so that a new wall is measured from where the last one now stands.
  systems: { remember, reversal, input, pace, fall, spawn, magic, cull, collision, pass, score },
  provingTicks: FLAPPY_BLOCK.walls.topSpeedTicks + seconds(60),

  rules: (setup) => ({
    board: FLAPPY_BLOCK.board,
    generator: wallBuilder(setup),
    effects: { wall: crash, slab: crash, 'black-box': reverseGravity, bone: collectBone },
    winAt: setup.course?.walls.length,
    // A course may pack its walls close, each with a box and a bone.
    capacity: setup.course ? 48 : 20,
  }),

  populate: populateFactory,

  captions(world, { course }, record) {
    const outOf = course ? `/${course.walls.length}` : '';
    return factoryCaptions(world, `Score: ${world.score}${outOf}  Record: ${record ?? 0}`);
  },
};

import { seconds } from '../../core/units';
import { collision } from '../../systems/collision';
import { cull } from '../../systems/cull';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { odometer } from '../../systems/odometer';
import { remember } from '../../systems/remember';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { Mode } from '../mode';
import { PLANE_EFFECTS, populateAirspace } from './planes';
import { SKY_FIGHT } from './rules';
import { waves } from './waves';

export const skyFightClassic: Mode = {
  game: 'sky-fight',
  mode: 'classic',
  version: 1,
  systems: { remember, input, spawn, fall, cull, collision, odometer, score },
  provingTicks: SKY_FIGHT.topSpeedTicks + seconds(60),

  rules: ({ seed }) => ({ board: SKY_FIGHT.board, generator: waves(seed), effects: PLANE_EFFECTS }),

  populate: (world) => populateAirspace(world),

  captions: (world, _setup, record) => [
    { text: `Distance: ${world.score} m`, row: 0, align: 'left' },
    { text: `Record: ${record ?? 0} m`, row: 0, align: 'right' },
  ],
};

import { meter } from '../../core/format';
import { cells, perSecond, seconds } from '../../core/units';
import { collision } from '../../systems/collision';
import { cull } from '../../systems/cull';
import { dash } from '../../systems/dash';
import { dive } from '../../systems/dive';
import { fall } from '../../systems/fall';
import { graze } from '../../systems/graze';
import { input } from '../../systems/input';
import { odometer } from '../../systems/odometer';
import { remember } from '../../systems/remember';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import { weave } from '../../systems/weave';
import type { Mode } from '../mode';
import { formations } from './formations';
import { PLANE_EFFECTS, populateAirspace } from './planes';
import { ACE, SKY_FIGHT } from './rules';
import { sectorNumberAt, sectorOf } from './sectors';

export const skyFightAce: Mode = {
  game: 'sky-fight',
  mode: 'ace',
  version: 1,
  systems: { remember, input, dash, spawn, dive, weave, fall, cull, collision, odometer, score, graze },
  provingTicks: (ACE.topSector - 1) * ACE.sectorTicks + seconds(60),

  rules: ({ seed }) => ({ board: SKY_FIGHT.board, generator: formations(seed), effects: PLANE_EFFECTS, capacity: 48 }),

  populate: (world) =>
    populateAirspace(world, {
      Multiplier: { value: 1, top: ACE.graze.topMultiplier },
      Grazing: {
        reachX: cells(ACE.graze.reachColumns),
        reachY: cells(ACE.graze.reachRows),
        points: ACE.graze.points,
        fadeTicks: ACE.graze.fadeTicks,
      },
      Dash: {
        cost: ACE.dash.grazesToCharge,
        speed: perSecond(ACE.dash.columnsPerSecond),
        durationTicks: ACE.dash.durationTicks,
      },
    }),

  captions(world, _setup, record) {
    const { Multiplier, Dash } = world.components;
    const [charge, cost] = [Dash.charge[world.player], Dash.cost[world.player]];
    const sector = sectorNumberAt(world.tick);
    const dashState = charge === cost ? 'READY' : meter(charge, cost, cost);
    return [
      { text: `Score: ${world.score} x${Multiplier.value[world.player]}  Dash ${dashState}`, row: 0, align: 'left' },
      { text: `Sector ${sector}: ${sectorOf(sector).name}  Record: ${record ?? 0}`, row: 0, align: 'right' },
    ];
  },
};

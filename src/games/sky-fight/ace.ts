import { attach } from '../../components/world/entities';
import { meter, recordText } from '../../core/format';
import { cells, perSecond, seconds } from '../../core/units';
import { SEEDS } from '../../runs/setup/level';
import type { Caption, Ruleset } from '../../runs/setup/ruleset';
import { collision } from '../../systems/collision';
import { cull } from '../../systems/cull';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { odometer } from '../../systems/odometer';
import { savePreviousPosition } from '../../systems/save-previous-position';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import { aceTable } from './ace-tables';
import type { AceWorld } from './components';
import { launchFormation } from './formations';
import { populateSky, skyConfig } from './planes';
import { sectorNumberAt, sectorOf } from './sectors';
import { cut } from './systems/cut';
import { dash } from './systems/dash';
import { dive } from './systems/dive';
import { graze } from './systems/graze';
import { weave } from './systems/weave';

/** What planes of types 1, 2 and 3 do. */
const BEHAVIOURS = ['dives', 'weaves', 'blocks'];
const CUTTING_LESSON = ['Skim wing tips for points and a dash.', 'Dash through planes to cut them for more.'];

export function aceRuleset(version: number): Ruleset<AceWorld> {
  const table = aceTable(version);
  return {
    levelKinds: [SEEDS],
    systems: {
      savePreviousPosition,
      input,
      dash,
      spawn,
      dive,
      weave,
      fall,
      cull,
      ...(table.ace.cut && { cut }),
      collision,
      odometer,
      score,
      graze,
    },
    medals: table.medals,
    provingTicks: table.topSpeedTicks + seconds(60),
    lesson: table.ace.cut && CUTTING_LESSON,
    legend: table.fleet.enemies.map(({ text }, type) => ({ picture: text, does: BEHAVIOURS[type] })),
    configure: (level) => ({ ...skyConfig(table, level), generator: launchFormation }),
    populate,
    captions,
  };
}

function populate(world: AceWorld): void {
  const { reachColumns, reachRows, points, topMultiplier, fadeTicks } = world.table.ace.graze;
  const { grazesToCharge, columnsPerSecond, durationTicks } = world.table.ace.dash;
  populateSky(world);
  attach(world, world.player, {
    Multiplier: { value: 1, top: topMultiplier },
    Grazing: { reachX: cells(reachColumns), reachY: cells(reachRows), points, fadeTicks },
    Dash: { cost: grazesToCharge, speed: perSecond(columnsPerSecond), durationTicks },
  });
  if (world.table.ace.cut) attach(world, world.player, { Cutting: world.table.ace.cut });
  attach(world, world.spawner, { Sector: {} });
}

function captions(world: AceWorld, record: number | null): Caption[] {
  const { Multiplier, Dash } = world.components;
  const [charge, cost] = [Dash.charge[world.player], Dash.cost[world.player]];
  const sector = sectorNumberAt(world.table.ace, world.tick);
  const { name } = sectorOf(world.table.ace, sector);
  const dashState = charge === cost ? 'READY' : meter(charge, cost, cost);
  const [points, best] = [`Score: ${world.score} x${Multiplier.value[world.player]}`, recordText(record)];
  return [
    { text: `${points}  Dash ${dashState}`, brief: points, row: 0, align: 'left' },
    { text: `Sector ${sector}: ${name}  ${best}`, brief: best, row: 0, align: 'right' },
  ];
}

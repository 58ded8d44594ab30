import { seconds } from '../../core/units';
import type { Parts } from '../../runs/setup/parts';
import { carrierOf } from './carriers';
import type { AceWorld } from './components';
import { sectorOf } from './sectors';
import { CLASSIC_STOPS } from './stops';

export const STRETCHES: Parts = {
  noun: 'Stretch',
  measure: 'ticks',
  startOf: (_table, number) => seconds(CLASSIC_STOPS[number - 1]?.second ?? Number.POSITIVE_INFINITY),
  describe: (_table, number) => CLASSIC_STOPS[number - 1].name,
};

export const SECTORS: Parts<AceWorld> = {
  noun: 'Sector',
  measure: 'ticks',
  startOf: ({ ace }, number) => (number - 1) * ace.sectorTicks,
  describe: ({ ace }, number) => sectorOf(ace, number).name + (carrierOf(ace, number) ? ', and a carrier' : ''),
};

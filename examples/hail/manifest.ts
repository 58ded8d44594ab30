import { counted } from '../../src/core/format';
import type { GameManifest } from '../../src/page/catalog/manifest';
import { PALETTES } from './look/palettes';

export const HAIL: GameManifest = {
  id: 'hail',
  title: 'Hail',
  modes: [
    {
      id: 'classic',
      title: 'Classic',
      pitch: 'Keep out of the weather.',
      lesson: ['Dodge the hailstones.', 'Catch an umbrella to bounce them for points.'],
      loss: 'Dented',
      controls: { left: 'left', right: 'right' },
      measure: 'score',
      describeScore: (score) => counted(score, 'point'),
      levelKinds: ['seed'],
      versions: [() => import('./classic').then((module) => module.CLASSIC_1)],
    },
  ],
  palettes: PALETTES,
  loadPilot: () => import('./pilot').then((module) => module.pilotStyles),
  loadLook: () => import('./look/look').then((module) => module.LOOK),
};

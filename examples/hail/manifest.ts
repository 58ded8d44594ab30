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
      versions: [async () => (await import('./classic')).CLASSIC_1],
    },
  ],
  palettes: PALETTES,
  loadPilot: async () => (await import('./pilot')).pilotStyles,
  loadLook: async () => (await import('./look/look')).LOOK,
};

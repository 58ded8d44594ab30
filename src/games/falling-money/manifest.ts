import { counted } from '../../core/format';
import type { GameManifest } from '../../page/catalog/manifest';
import { ARCADE_PALETTES } from '../../theme/palettes';

const SHARED = {
  controls: { left: 'left', right: 'right' },
  describeScore: (score: number) => counted(score, 'point'),
  levelKinds: ['seed'],
};

export const FALLING_MONEY: GameManifest = {
  id: 'falling-money',
  title: 'Falling Money',
  modes: [
    {
      ...SHARED,
      id: 'classic',
      title: 'Classic',
      pitch: 'Catch the money. Avoid the rubbish.',
      lesson: ['Catch $ for +10. Red rubbish takes 15.', 'Reach 100 as fast as you can. At 0 you lose.'],
      loss: 'Broke',
      measure: 'par',
      shortLevel: 'sky',
      strip: { seconds: 1.5, events: { stung: '🗑️', caught: '💰' }, quiet: '⬜', lost: '💸' },
      versions: [() => import('./classic').then((module) => module.CLASSIC_1)],
    },
    {
      ...SHARED,
      id: 'rush',
      title: 'Rush',
      pitch: 'Build a streak, and bank it in time.',
      lesson: ['Catch $ in a streak. Rubbish spills it.', "Touch a wall to bank each shift's quota."],
      loss: 'Quota missed',
      measure: 'score',
      loadParts: () => import('./parts').then((module) => module.SHIFTS),
      strip: { seconds: 4, events: { spilled: '🗑️', banked: '🏦', caught: '💰' }, quiet: '⬜', lost: '💸' },
      versions: [
        () => import('./rush').then((module) => module.RUSH_1),
        () => import('./rush-perks').then((module) => module.RUSH_2),
      ],
    },
  ],
  palettes: ARCADE_PALETTES,
  vibrations: { banked: 25 },
  loadPilot: () => import('./pilot/styles').then((module) => module.pilotStyles),
  loadPlayer: () => import('./pilot/player').then((module) => module.makePlayer),
  loadLook: () => import('./look/look').then((module) => module.LOOK),
  loadScenery: () => import('./look/scenery').then((module) => new module.MoneyScenery()),
  loadSounds: () => import('./look/sounds').then((module) => module.SOUNDS),
  loadPrompts: () => import('./prompts').then((module) => module.PROMPTS),
  loadCoach: () => import('./coach').then((module) => module.COACH),
  loadTour: () => import('./page/tour').then((module) => module.TOUR),
};

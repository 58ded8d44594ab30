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
      story: { seconds: 1.5, events: { stung: '🗑️', caught: '💰' }, quiet: '⬜', lost: '💸' },
      versions: [async () => (await import('./classic')).CLASSIC_1],
    },
    {
      ...SHARED,
      id: 'rush',
      title: 'Rush',
      pitch: 'Build a streak, and bank it in time.',
      lesson: ['Catch $ in a streak. Rubbish spills it.', "Touch a wall to bank each shift's quota."],
      loss: 'Quota missed',
      measure: 'score',
      loadParts: async () => (await import('./parts')).SHIFTS,
      story: { seconds: 4, events: { spilled: '🗑️', banked: '🏦', caught: '💰' }, quiet: '⬜', lost: '💸' },
      versions: [async () => (await import('./rush')).RUSH_1, async () => (await import('./rush-perks')).RUSH_2],
    },
  ],
  palettes: ARCADE_PALETTES,
  vibrations: { banked: 25 },
  loadPilot: async () => (await import('./pilot/styles')).pilotStyles,
  loadLook: async () => (await import('./look/look')).LOOK,
  loadScenery: async () => new (await import('./look/scenery')).MoneyScenery(),
  loadSounds: async () => (await import('./look/sounds')).SOUNDS,
  loadPrompts: async () => (await import('./prompts')).PROMPTS,
  loadCoach: async () => (await import('./coach')).COACH,
  loadTour: async () => (await import('./page/tour')).TOUR,
};

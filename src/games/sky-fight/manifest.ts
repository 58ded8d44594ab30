import { counted } from '../../core/format';
import type { GameManifest } from '../../page/catalog/manifest';
import { PALETTES } from './look/palettes';

const STEERING = { left: 'left', right: 'right' };

export const SKY_FIGHT: GameManifest = {
  id: 'sky-fight',
  title: 'Sky Fight',
  modes: [
    {
      id: 'classic',
      title: 'Classic',
      pitch: 'Dodge the planes. Nobody shoots.',
      lesson: ['Fly as far as you can. One touch ends it.', 'Watch for fast planes behind slow ones.'],
      loss: 'Crashed',
      controls: STEERING,
      measure: 'score',
      story: { seconds: 4, events: {}, quiet: ['↖️', '⬆️', '↗️'], lost: '💥' },
      describeScore: (score) => `${score.toLocaleString('en-US')} m`,
      loadParts: async () => (await import('./parts')).STRETCHES,
      levelKinds: ['seed'],
      versions: [1, 2, 3].map((version) => async () => (await import('./classic')).classicRuleset(version)),
    },
    {
      id: 'ace',
      title: 'Ace',
      pitch: 'Skim past wing tips for points.',
      lesson: ['Skim wing tips for points and a dash.', 'Keep it up, or your multiplier lapses.'],
      loss: 'Crashed',
      controls: { ...STEERING, action: 'dash' },
      measure: 'score',
      story: { seconds: 4, events: { cut: '✂️', dashed: '💨', grazed: '✨' }, quiet: '☁️', lost: '💥' },
      describeScore: (score) => counted(score, 'point'),
      loadParts: async () => (await import('./parts')).SECTORS,
      levelKinds: ['seed'],
      versions: [1, 2, 3].map((version) => async () => (await import('./ace')).aceRuleset(version)),
    },
  ],
  palettes: PALETTES,
  vibrations: { grazed: 12, cut: 35, crashed: 90 },
  loadPilot: async () => (await import('./pilot/styles')).pilotStyles,
  loadLook: async () => (await import('./look/look')).LOOK,
  loadScenery: async () => new (await import('./look/scenery')).SkyScenery(),
  loadSounds: async () => (await import('./look/sounds')).SOUNDS,
  loadPrompts: async () => (await import('./prompts')).PROMPTS,
  loadCoach: async () => (await import('./coach')).COACH,
};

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
      strip: { seconds: 4, events: {}, quiet: ['↖️', '⬆️', '↗️'], lost: '💥' },
      describeScore: (score) => `${score.toLocaleString('en-US')} m`,
      loadParts: () => import('./parts').then((module) => module.STRETCHES),
      levelKinds: ['seed'],
      versions: [1, 2, 3].map((version) => () => import('./classic').then((module) => module.classicRuleset(version))),
    },
    {
      id: 'ace',
      title: 'Ace',
      pitch: 'Skim past wing tips for points.',
      lesson: ['Skim wing tips for points and a dash.', 'Keep it up, or your multiplier lapses.'],
      loss: 'Crashed',
      controls: { ...STEERING, action: 'dash' },
      measure: 'score',
      strip: { seconds: 4, events: { cut: '✂️', dashed: '💨', grazed: '✨' }, quiet: '☁️', lost: '💥' },
      describeScore: (score) => counted(score, 'point'),
      loadParts: () => import('./parts').then((module) => module.SECTORS),
      levelKinds: ['seed'],
      versions: [1, 2, 3].map((version) => () => import('./ace').then((module) => module.aceRuleset(version))),
    },
  ],
  palettes: PALETTES,
  vibrations: { grazed: 12, cut: 35, crashed: 90 },
  loadPilot: () => import('./pilot/styles').then((module) => module.pilotStyles),
  loadPlayer: () => import('./pilot/player').then((module) => module.makePlayer),
  loadLook: () => import('./look/look').then((module) => module.LOOK),
  loadScenery: () => import('./look/scenery').then((module) => new module.SkyScenery()),
  loadSounds: () => import('./look/sounds').then((module) => module.SOUNDS),
  loadPrompts: () => import('./prompts').then((module) => module.PROMPTS),
  loadCoach: () => import('./coach').then((module) => module.COACH),
  loadParty: () => import('./party').then((module) => module.PARTY),
};

import { counted } from '../../core/format';
import type { GameManifest } from '../../page/catalog/manifest';
import { PALETTES } from './look/palettes';

const SHARED = {
  loss: 'Dragged back',
  controls: { action: 'jump', magic: 'Magic time' },
  strip: { seconds: 3, events: { magic: '🪄', reversed: '🙃', bone: '🦴', passed: '🧱' }, quiet: '📦', lost: '💥' },
  describeScore: (score: number) => counted(score, 'wall'),
  loadParts: () => import('./parts').then((module) => module.HALL_PARTS),
};

export const FLAPPY_BLOCK: GameManifest = {
  id: 'flappy-block',
  title: 'Flappy Block',
  modes: [
    {
      ...SHARED,
      id: 'classic',
      title: 'Classic',
      pitch: 'Jump a boxed dog through a factory.',
      lesson: ['Jump the gaps. Black boxes reverse gravity.', 'Magic time hides the walls for a moment.'],
      measure: 'score',
      levelKinds: ['seed', 'course'],
      versions: [() => import('./classic').then((module) => module.CLASSIC_1)],
    },
    {
      ...SHARED,
      id: 'escape',
      title: 'Escape',
      pitch: 'Get Bailey out, room by room.',
      lesson: ['Stars: finish, no Magic time, every bone.'],
      measure: 'stars',
      stars: ['Finished', 'No Magic time', 'Every bone'],
      levelKinds: ['room', 'seed'],
      byLevelKind: {
        seed: {
          title: 'Escape, endless',
          lesson: ['Get past as many machines as you can.', 'Every four bones earn Magic time.'],
          measure: 'score',
          stars: undefined,
        },
      },
      takesDailyTurn: { of: { game: 'falling-money', mode: 'classic' }, from: '2027-02-01' },
      versions: [() => import('./escape').then((module) => module.ESCAPE_1)],
    },
  ],
  palettes: PALETTES,
  vibrations: { crashed: 90 },
  loadPilot: () => import('./pilot/styles').then((module) => module.pilotStyles),
  loadPlayer: () => import('./pilot/jumper').then((module) => module.jumper),
  loadLook: () => import('./look/look').then((module) => module.LOOK),
  loadScenery: () => import('./look/scenery').then((module) => new module.FactoryScenery()),
  loadSounds: () => import('./look/sounds').then((module) => module.SOUNDS),
  loadPrompts: () => import('./prompts').then((module) => module.PROMPTS),
  loadCoach: () => import('./coach').then((module) => module.COACH),
  loadParty: () => import('./party').then((module) => module.PARTY),
  loadPage: () => import('./page/page').then((module) => module.PAGE),
  panels: ['courses', 'rooms'],
  levelLink: { word: 'course', letters: 'FFL' },
  loadLevelCheck: () => import('./editor/check-course').then((module) => module.checkCourse),
  loadCli: () => import('./cli').then((module) => module.CLI),
};

import { counted } from '../../core/format';
import type { GameManifest } from '../../page/catalog/manifest';
import { PALETTES } from './look/palettes';

const SHARED = {
  loss: 'Dragged back',
  controls: { action: 'jump', magic: 'Magic time' },
  story: { seconds: 3, events: { magic: '🪄', reversed: '🙃', bone: '🦴', passed: '🧱' }, quiet: '📦', lost: '💥' },
  describeScore: (score: number) => counted(score, 'wall'),
  loadParts: async () => (await import('./parts')).HALL_PARTS,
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
      versions: [async () => (await import('./classic')).CLASSIC_1],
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
      versions: [async () => (await import('./escape')).ESCAPE_1],
    },
  ],
  palettes: PALETTES,
  vibrations: { crashed: 90 },
  loadPilot: async () => (await import('./pilot/styles')).pilotStyles,
  loadLook: async () => (await import('./look/look')).LOOK,
  loadScenery: async () => new (await import('./look/scenery')).FactoryScenery(),
  loadSounds: async () => (await import('./look/sounds')).SOUNDS,
  loadPrompts: async () => (await import('./prompts')).PROMPTS,
  loadCoach: async () => (await import('./coach')).COACH,
  loadPage: async () => (await import('./page/page')).PAGE,
  panels: ['courses', 'rooms'],
  levelLink: { word: 'course', letters: 'FFL' },
  loadLevelCheck: async () => (await import('./editor/check-course')).checkCourse,
  loadCli: async () => (await import('./cli')).CLI,
};

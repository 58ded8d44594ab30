import { effect, type GameSounds } from '../../../platform/sound/game-sounds';
import type { SkyWorld } from '../components';
import { TAILWIND } from './music';

export const SOUNDS: GameSounds<SkyWorld> = {
  cues: {
    grazed: { ...effect(0.04, ['whoosh', 0.12, 'C6'], ['blip', 0.3, 'C5 G5']), pointsPerStep: 20 },
    dashed: effect(0.03, ['whoosh', 0.45, 'x'], ['hop', 0.2, 'G3']),
    cut: {
      ...effect(0.035, ['snare', 0.3, 'C6'], ['kick', 0.3, 'x'], ['bell', 0.2, '. G5 C6 G6']),
      pointsPerStep: 60,
    },
    warning: effect(0.08, ['chip', 0.16, 'B5 F5 B5 F5']),
    'carrier-announced': effect(0.22, ['horn', 0.4, 'A2 . Bb2 . A2'], ['rumble', 0.35, 'x . x . x']),
    'sector-started': effect(0.09, ['chip', 0.22, 'G4 C5 . D5 G5'], ['bass', 0.3, 'C3 . . . G3']),
  },
  music: TAILWIND,
  // All the voices play while a carrier passes, however early it comes.
  intensity: ({ tick, table, queries }) => (queries.hullSections.length > 0 ? 1 : tick / table.topSpeedTicks),
};

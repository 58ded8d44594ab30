import { seconds } from '../../../core/units';
import { effect, type GameSounds } from '../../../platform/sound/game-sounds';
import { isRush, type MoneyWorld } from '../components';
import { SMALL_CHANGE } from './music';

export const SOUNDS: GameSounds<MoneyWorld> = {
  cues: {
    caught: { ...effect(0.055, ['bell', 0.3, 'G5 C6'], ['blip', 0.12, 'G5 C6']), pointsPerStep: 10 },
    stung: effect(0.07, ['buzz', 0.45, 'D3 A2'], ['snare', 0.2, 'x']),
    banked: effect(0.05, ['tick', 0.2, 'x x'], ['bell', 0.2, '. C6 E6 G6 C7'], ['bass', 0.35, 'C3']),
    spilled: effect(0.045, ['blip', 0.3, 'C6 G5 Ab5 Eb5 E5 B4 G4'], ['buzz', 0.35, 'C3']),
    'shift-started': effect(0.09, ['chip', 0.22, 'G4 C5 . D5 G5'], ['bass', 0.3, 'C3 . . . G3']),
    'perk-taken': effect(
      0.06,
      ['snare', 0.2, 'x'],
      ['chip', 0.22, '. C5 E5 G5 C6 . G5 C6'],
      ['bass', 0.35, 'C3 . . . G3'],
    ),
    'crates-missed': effect(0.08, ['bass', 0.35, 'G2 C2'], ['snare', 0.1, 'x']),
    forgiven: effect(0.05, ['tick', 0.3, 'x'], ['bell', 0.3, 'E5 . E6']),
    dared: { ...effect(0.04, ['chip', 0.2, 'C5 G5']), pointsPerStep: 20 },
    jackpot: effect(0.05, ['chip', 0.2, '. . . . C6 G6 C6 G6 C7']),
    docked: effect(0.08, ['buzz', 0.2, '. E3 C3']),
  },
  music: SMALL_CHANGE,
  // Classic lasts seconds, so its music builds quickly. Rush's builds over all its shifts.
  intensity: (world) => world.tick / seconds(isRush(world) ? 165 : 16),
};

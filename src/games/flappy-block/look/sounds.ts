import { effect, type GameSounds } from '../../../platform/sound/game-sounds';
import type { FactoryWorld } from '../components';
import { THIS_WAY_UP } from './music';

/** Voices join at each quarter of this, which is as each of the first halls is entered. */
const WALLS_TO_FULL_MUSIC = 60;

export const SOUNDS: GameSounds<FactoryWorld> = {
  cues: {
    jumped: effect(0.05, ['hop', 0.35, 'x']),
    passed: effect(0.05, ['bell', 0.22, 'E6']),
    bone: effect(0.07, ['hop', 0.25, 'G4 C5'], ['bell', 0.25, '. . G6']),
    reversed: effect(0.04, ['rise', 0.3, 'A3 Eb4']),
    righted: effect(0.04, ['sink', 0.25, 'A5 E5']),
    magic: effect(0.04, ['bell', 0.17, 'C5 G5 D6 E6 G6 B6 D7'], ['whoosh', 0.15, 'C5']),
    'magic-ending': effect(0.14, ['bell', 0.22, 'B5 B5 B5']),
    'magic-over': effect(0.05, ['bell', 0.2, 'G6 D6 G5 C5'], ['kick', 0.3, '. . . x']),
    charged: effect(0.07, ['pluck', 0.3, 'D5 A5 D6']),
    slid: effect(0.045, ['tick', 0.14, 'x x x x'], ['pluck', 0.16, 'D4 . A3']),
    stamped: effect(0.03, ['kick', 0.4, 'x'], ['snare', 0.1, 'D4'], ['bell', 0.07, 'D5']),
    blown: effect(0.09, ['whoosh', 0.22, 'A4 D5 F5 D5']),
    whistled: effect(0.11, ['chip', 0.1, 'A5 D6 D6'], ['whoosh', 0.14, 'D6']),
    'claw-aimed': effect(0.27, ['chip', 0.16, 'D4 F4 G#4 B4']),
    'claw-lunged': effect(0.07, ['whoosh', 0.3, 'A5'], ['buzz', 0.3, '. . x'], ['snare', 0.2, '. . x']),
  },
  music: THIS_WAY_UP,
  // The claw's room starts with the music half built up.
  intensity: ({ score, table }) =>
    score / (table.course?.walls.length ?? WALLS_TO_FULL_MUSIC) + (table.hasClaw ? 0.5 : 0),
};

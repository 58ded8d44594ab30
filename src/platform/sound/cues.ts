import { type Effect, effect } from './game-sounds';

/** The sounds of the menus, and of the events that every game has. A game adds its own. */
export const SHARED_CUES = {
  move: effect(0.05, ['blip', 0.15, 'A5']),
  select: effect(0.05, ['blip', 0.3, 'E5 A5']),
  refused: effect(0.11, ['chip', 0.22, 'Eb4 C4']),
  count: effect(0.1, ['pluck', 0.45, 'G4']),
  start: effect(0.06, ['pluck', 0.35, 'C5 G5'], ['bell', 0.15, '. G6']),
  pause: effect(0.08, ['pluck', 0.3, 'G5 C5']),
  medal: effect(0.07, ['bell', 0.22, 'E6 G6 C7'], ['chip', 0.14, 'C5 E5 G5']),

  crashed: effect(0.03, ['rumble', 0.5, 'x'], ['kick', 0.35, 'x'], ['snare', 0.15, '. C5']),
  // The rests let a crash in the same tick die away first.
  lost: ending(0.13, ['pluck', 0.35, '. . . G4 Eb4 D4 C4'], ['bass', 0.3, '. . . . . . C3']),
  won: ending(0.085, ['chip', 0.22, 'G4 C5 E5 G5 . E5 A5 . C6'], ['bass', 0.35, 'C3 . . E3 . . F3 . C3']),
  record: ending(0.08, ['horn', 0.25, 'C5 . D5 E5 . G5 . C6'], ['bell', 0.14, 'C6 . D6 E6 . G6 . C7 G6 C7 E7']),
} as const satisfies Record<string, Effect>;

export type SharedCue = keyof typeof SHARED_CUES;

function ending(...written: Parameters<typeof effect>): Effect {
  return { ...effect(...written), isEnding: true };
}

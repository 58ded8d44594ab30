import type { EventType } from '../../components/events';
import { clamp } from '../../core/units';
import type { InstrumentName } from './instruments';
import type { Tune } from './tune';

export type Cue = EventType | 'move' | 'select' | 'count' | 'start' | 'pause' | 'record' | 'refused';

interface Effect extends Tune {
  /** The pitch climbs a step of the scale for every so many points. */
  readonly pointsPerStep?: number;
  /** Waits its turn among the other endings, which tend to come in the same moment. */
  readonly isEnding?: true;
}

/** A major pentatonic scale, in semitones: any two of its notes sound well together. */
const CLIMB = [0, 2, 4, 7, 9, 12, 14, 16, 19];

export const EFFECTS: Readonly<Record<Cue, Effect>> = {
  move: effect(0.05, ['blip', 0.15, 'A5']),
  select: effect(0.05, ['blip', 0.3, 'E5 A5']),
  refused: effect(0.11, ['chip', 0.22, 'Eb4 C4']),
  count: effect(0.1, ['pluck', 0.45, 'G4']),
  start: effect(0.06, ['pluck', 0.35, 'C5 G5'], ['bell', 0.15, '. G6']),
  pause: effect(0.08, ['pluck', 0.3, 'G5 C5']),

  caught: { ...effect(0.055, ['bell', 0.3, 'G5 C6'], ['blip', 0.12, 'G5 C6']), pointsPerStep: 10 },
  stung: effect(0.07, ['buzz', 0.45, 'D3 A2'], ['snare', 0.2, 'x']),
  banked: effect(0.05, ['tick', 0.2, 'x x'], ['bell', 0.2, '. C6 E6 G6 C7'], ['bass', 0.35, 'C3']),
  spilled: effect(0.045, ['blip', 0.3, 'C6 G5 Ab5 Eb5 E5 B4 G4'], ['buzz', 0.35, 'C3']),
  stage: effect(0.09, ['chip', 0.22, 'G4 C5 . D5 G5'], ['bass', 0.3, 'C3 . . . G3']),

  grazed: { ...effect(0.04, ['whoosh', 0.12, 'C6'], ['blip', 0.3, 'C5 G5']), pointsPerStep: 20 },
  dashed: effect(0.03, ['whoosh', 0.45, 'x'], ['hop', 0.2, 'G3']),
  warning: effect(0.08, ['chip', 0.16, 'B5 F5 B5 F5']),

  jumped: effect(0.05, ['hop', 0.35, 'x']),
  passed: effect(0.05, ['bell', 0.22, 'E6']),
  bone: effect(0.07, ['hop', 0.25, 'G4 C5'], ['bell', 0.25, '. . G6']),
  reversed: effect(0.04, ['rise', 0.3, 'A3 Eb4']),
  righted: effect(0.04, ['sink', 0.25, 'A5 E5']),
  magic: effect(0.04, ['bell', 0.17, 'C5 G5 D6 E6 G6 B6 D7'], ['whoosh', 0.15, 'C5']),
  'magic-ending': effect(0.14, ['bell', 0.22, 'B5 B5 B5']),
  'magic-over': effect(0.05, ['bell', 0.2, 'G6 D6 G5 C5'], ['kick', 0.3, '. . . x']),
  charged: effect(0.07, ['pluck', 0.3, 'D5 A5 D6']),

  crashed: effect(0.03, ['rumble', 0.5, 'x'], ['kick', 0.35, 'x'], ['snare', 0.15, '. C5']),
  // The rests let a crash in the same tick die away first.
  lost: ending(0.13, ['pluck', 0.35, '. . . G4 Eb4 D4 C4'], ['bass', 0.3, '. . . . . . C3']),
  won: ending(0.085, ['chip', 0.22, 'G4 C5 E5 G5 . E5 A5 . C6'], ['bass', 0.35, 'C3 . . E3 . . F3 . C3']),
  record: ending(0.08, ['horn', 0.25, 'C5 . D5 E5 . G5 . C6'], ['bell', 0.14, 'C6 . D6 E6 . G6 . C7 G6 C7 E7']),
};

/** How far above its written pitch a cue sounds, in semitones. */
export function climbOf(cue: Cue, amount: number): number {
  const { pointsPerStep } = EFFECTS[cue];
  return pointsPerStep ? CLIMB[clamp(Math.round(amount / pointsPerStep) - 1, 0, CLIMB.length - 1)] : 0;
}

type Part = readonly [instrument: InstrumentName, volume: number, steps: string];

function effect(stepSeconds: number, ...parts: Part[]): Effect {
  return { stepSeconds, voices: parts.map(([instrument, volume, steps]) => ({ instrument, volume, steps })) };
}

function ending(stepSeconds: number, ...parts: Part[]): Effect {
  return { ...effect(stepSeconds, ...parts), isEnding: true };
}

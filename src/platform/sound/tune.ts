import { INSTRUMENTS, type InstrumentName } from './instruments';

export interface Voice {
  readonly instrument: InstrumentName;
  /** From 0 to 1. */
  readonly volume: number;
  /** In music, the voice is silent until the run's intensity has reached this. */
  readonly joinsAt?: number;
  /** A word a step: a pitch such as `F#4` or `Bb2`, `x` for the instrument's own, `.` for none. `|` marks a bar. */
  readonly steps: string;
}

/** An effect or a loop. */
export interface Tune {
  readonly stepSeconds: number;
  readonly voices: readonly Voice[];
}

export interface Note {
  readonly instrument: InstrumentName;
  readonly volume: number;
  readonly joinsAt: number;
  /** Seconds from the start of the tune. */
  readonly start: number;
  /** How fast to play the instrument's sample: 2 is an octave up. */
  readonly rate: number;
}

const A4_HERTZ = 440;
const A4_SEMITONES = 57;
const OCTAVE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1, '': 0 };

/** In the order they sound, raised by so many semitones. */
export function notesOf({ stepSeconds, voices }: Tune, semitones = 0): Note[] {
  const notes = voices.flatMap(({ instrument, volume, joinsAt = 0, steps }) =>
    wordsOf(steps).flatMap((word, step) => {
      if (word === '.') return [];
      const rate = word === 'x' ? 1 : hertzOf(word) / INSTRUMENTS[instrument].hertz;
      return { instrument, volume, joinsAt, start: step * stepSeconds, rate: rate * 2 ** (semitones / 12) };
    }),
  );
  return notes.sort((a, b) => a.start - b.start);
}

export function durationOf({ stepSeconds, voices }: Tune): number {
  return stepSeconds * Math.max(...voices.map(({ steps }) => wordsOf(steps).length));
}

export function wordsOf(steps: string): string[] {
  return steps.match(/[^\s|]+/g) ?? [];
}

/** How far a pitch is above C0. */
export function semitonesOf(pitch: string): number {
  const parts = /^([A-G])([#b]?)(\d)$/.exec(pitch);
  if (!parts) throw new Error(`"${pitch}" is not a pitch.`);
  const [, letter, accidental, octave] = parts;
  return 12 * Number(octave) + OCTAVE.indexOf(letter) + ACCIDENTALS[accidental];
}

export function pitchAt(semitones: number): string {
  return OCTAVE[semitones % 12] + Math.floor(semitones / 12);
}

function hertzOf(pitch: string): number {
  return A4_HERTZ * 2 ** ((semitonesOf(pitch) - A4_SEMITONES) / 12);
}

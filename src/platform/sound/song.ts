import type { InstrumentName } from './instruments';
import { pitchAt, semitonesOf, type Tune, type Voice, wordsOf } from './tune';

const STEPS_PER_BAR = 8;
/** Semitones above the root, by what follows the root in a chord's name. */
const CHORDS: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
};

/**
 * A voice whose steps repeat until a section is over. A step may also be a number: 1 is the first note of the
 * chord at or above `lowest`, 2 the next, and so on up.
 */
interface SongVoice extends Voice {
  readonly lowest?: string;
  /** It counts from the chord's root, as a bass does. Other voices take the nearest notes, and so move smoothly. */
  readonly isRooted?: true;
}

/** Some bars of a song, with the steps of any instruments that don't play their usual ones. */
type Section = Partial<Record<InstrumentName, string>> & {
  /** A word a bar, such as `Am` or `G7`. `Dm,G7` gives each half a bar. */
  readonly chords: string;
};

/** Writes out the sections, one after another, for each voice. */
export function song(stepSeconds: number, voices: readonly SongVoice[], sections: readonly Section[]): Tune {
  const stepsOf = (voice: SongVoice): string => sections.map((section) => writeOut(voice, section)).join('');
  return { stepSeconds, voices: voices.map((voice) => ({ ...voice, steps: stepsOf(voice) })) };
}

function writeOut(voice: SongVoice, section: Section): string {
  const words = wordsOf(section[voice.instrument] ?? voice.steps);
  const bars = wordsOf(section.chords).map((names, bar) => {
    const chords = names.split(',');
    const steps = Array.from({ length: STEPS_PER_BAR }, (_, step) => {
      const word = words[(bar * STEPS_PER_BAR + step) % words.length];
      const chord = chords[Math.floor((step * chords.length) / STEPS_PER_BAR)];
      return Number(word) ? noteOf(chord, Number(word), voice) : word;
    });
    return `${steps.join(' ')} |`;
  });
  return bars.join('');
}

function noteOf(chord: string, number: number, { lowest = 'C4', isRooted }: SongVoice): string {
  const [, rootName, kind] = /^(.[#b]?)(.*)$/.exec(chord) ?? [];
  const root = semitonesOf(`${rootName}0`);
  let pitch = semitonesOf(lowest) - 1;
  for (let found = 0; found < number; ) {
    const wanted = isRooted && found === 0 ? [0] : CHORDS[kind];
    pitch++;
    if (wanted.includes((pitch - root) % 12)) found++;
  }
  return pitchAt(pitch);
}

import { song } from '../../../platform/sound/song';

/** A chase in A minor: long horn calls over an engine of a bass. */
export const TAILWIND = song(
  0.19,
  [
    { instrument: 'horn', volume: 0.2, steps: '.' },
    { instrument: 'blip', volume: 0.09, joinsAt: 0.25, lowest: 'A3', steps: '1 2 3 4 3 2 3 2' },
    { instrument: 'bass', volume: 0.26, lowest: 'E2', isRooted: true, steps: '1 1 4 1 1 4 1 3' },
    { instrument: 'chip', volume: 0.1, joinsAt: 0.65, lowest: 'D4', steps: '1 . . 3 . . 2 .' },
    { instrument: 'bell', volume: 0.09, joinsAt: 1, lowest: 'G5', steps: '. . 1 . 2 3 . . | . . 3 . 2 1 . 3' },
    { instrument: 'kick', volume: 0.24, steps: 'x . . x x . . .' },
    { instrument: 'snare', volume: 0.12, joinsAt: 0.1, steps: `${'. . x . '.repeat(15)}. x x x` },
    { instrument: 'tick', volume: 0.06, joinsAt: 0.45, steps: '. x' },
  ],
  [
    // The call.
    {
      chords: 'Am Am F G Am C Dm E',
      horn: `
        A4 .  .  E5 .  .  D5 E5 | C5 .  .  B4 .  .  A4 .  | A4 .  .  F5 .  .  E5 F5 | D5 .  .  .  B4 .  G4 .  |
        A4 .  .  E5 .  .  G5 A5 | G5 .  .  E5 .  .  C5 .  | D5 .  F5 .  A5 .  F5 D5 | E5 .  .  .  G#4 .  B4 .  |`,
    },
    // A climb.
    {
      chords: 'F G Em Am Dm G C E',
      horn: `
        C5 .  .  F5 .  .  A5 .  | G5 .  .  D5 .  .  B4 .  | B4 .  .  E5 .  .  G5 .  | E5 .  .  .  C5 .  A4 .  |
        F5 .  .  E5 .  .  D5 .  | D5 .  .  G5 .  .  B5 .  | C6 .  .  G5 .  .  E5 .  | G#5 .  .  .  E5 .  B4 .  |`,
      bass: '1 1 3 1',
    },
    // Two dives, as the bass steps down.
    {
      chords: 'Am G F E Am G F E',
      horn: `
        A5 .  .  E5 .  .  C5 E5 | G5 .  .  D5 .  .  B4 D5 | F5 .  .  C5 .  .  A4 C5 | E5 .  .  .  B4 .  G#4 .  |
        A4 C5 E5 .  A5 .  .  .  | G4 B4 D5 .  G5 .  .  .  | F4 A4 C5 .  F5 .  A5 .  | G#5 .  .  E5 .  .  B4 .  |`,
      bass: '1 4',
      kick: 'x . x . x . . x',
    },
    // A glide, with the engine idling.
    {
      chords: 'Dm Am Dm Am Bb F B7 E',
      horn: `
        D5 .  .  .  .  .  F5 .  | E5 .  .  .  .  .  .  .  | A4 .  .  .  D5 .  F5 .  | E5 .  .  .  C5 .  .  .  |
        D5 .  .  .  .  .  F5 .  | C5 .  .  .  A4 .  .  .  | B4 .  .  .  D#5 .  F#5 .  | E5 .  .  .  .  .  .  .  |`,
      bass: '1 . . 1 . . 3 .',
      kick: 'x . . . . . . .',
      snare: '. . . . x . . .',
      chip: '. . 2 . . 3 . .',
    },
    // Above the clouds in C major, and back down.
    {
      chords: 'C G Am F C G F E',
      horn: `
        G5 .  .  E5 .  .  G5 C6 | B5 .  .  G5 .  .  D5 .  | E5 .  .  A5 .  .  B5 C6 | A5 .  .  .  F5 .  C5 .  |
        E5 .  .  G5 .  .  E5 C5 | D5 .  G5 .  B5 .  G5 .  | A5 .  F5 .  C5 .  A4 .  | B4 .  E5 .  G#5 .  E5 B4 |`,
    },
  ],
);

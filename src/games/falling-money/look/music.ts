import { song } from '../../../platform/sound/song';

/** A night-time stroll in C major, over a walking bass. */
export const SMALL_CHANGE = song(
  0.24,
  [
    { instrument: 'pluck', volume: 0.26, steps: '.' },
    { instrument: 'bell', volume: 0.1, joinsAt: 0.1, lowest: 'E4', steps: '. . 1 . . 3 . .' },
    { instrument: 'bass', volume: 0.3, lowest: 'F2', isRooted: true, steps: '1 . 2 . 3 . 2 . | 1 . 3 . 1 . 2 .' },
    { instrument: 'tick', volume: 0.06, joinsAt: 0.25, steps: '. . x . . . x x' },
    { instrument: 'kick', volume: 0.18, joinsAt: 0.4, steps: 'x . . .' },
    { instrument: 'snare', volume: 0.07, joinsAt: 0.65, steps: '. . x .' },
    { instrument: 'chip', volume: 0.06, joinsAt: 0.85, lowest: 'A4', steps: '1 2 3 4 3 2 3 2' },
  ],
  [
    // The stroll.
    {
      chords: 'C Am7 Dm G7 Em A7 Dm,G7 C',
      pluck: `
        E5 .  G5 E5 .  D5 C5 .  | .  A4 C5 E5 .  .  D5 .  | F5 .  A5 F5 .  E5 D5 .  | .  B4 D5 G5 .  .  .  .  |
        E5 .  G5 B5 .  A5 G5 .  | .  E5 G5 A5 .  E5 C#5 .  | D5 F5 A5 .  G5 .  B4 D5 | C5 .  .  .  .  G4 A4 C5 |`,
    },
    // A bridge that sighs down from F major to F minor.
    {
      chords: 'F Fm C A7 Dm7 G7 Em,A7 Dm,G7',
      pluck: `
        A5 .  .  G5 F5 .  C5 .  | Ab5 .  .  G5 F5 .  C5 .  | G5 .  E5 .  C5 D5 E5 .  | C#5 .  E5 .  A5 .  G5 .  |
        F5 .  .  E5 D5 .  A4 C5 | B4 .  D5 .  F5 .  .  .  | E5 .  G5 .  E5 .  C#5 .  | D5 .  F5 .  D5 .  B4 .  |`,
      bass: '1 . . 3 1 . 3 .',
    },
    // A quiet street in A minor, at half the pace.
    {
      chords: 'Am E7 Am C7 F C D7 G7',
      pluck: `
        A4 .  .  .  C5 .  E5 .  | D5 .  .  B4 G#4 .  .  .  | A4 .  C5 .  E5 .  A5 .  | G5 .  .  E5 Bb4 .  .  .  |
        A4 .  C5 .  F5 .  .  .  | E5 .  .  C5 G4 .  .  .  | F#4 .  A4 .  C5 .  D5 .  | B4 .  .  .  G4 A4 B4 D5 |`,
      bass: '1 . . . 3 . . .',
      kick: 'x . . . . . . .',
      snare: '. . . . x . . .',
      chip: '. 3 . 4',
    },
    // The stroll again, reaching higher, and the turn for home.
    {
      chords: 'C E7 F Fm C,Am D7,G7 C G7',
      pluck: `
        E5 .  G5 E5 .  G5 C6 .  | B5 .  G#5 E5 .  .  D5 .  | C5 .  F5 A5 .  G5 F5 .  | .  C5 F5 Ab5 .  .  .  .  |
        G5 .  E5 G5 A5 .  E5 .  | F#5 .  A5 .  G5 .  F5 D5 | C5 .  E5 G5 C6 .  .  .  | .  .  B4 .  D5 .  .  .  |`,
      bass: '1 . 3 . 1 . 2 3',
    },
  ],
);

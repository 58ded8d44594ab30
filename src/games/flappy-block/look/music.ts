import { song } from '../../../platform/sound/song';

/** A tiptoe through the factory in D minor, with the machines keeping time. */
export const THIS_WAY_UP = song(
  0.21,
  [
    { instrument: 'chip', volume: 0.14, steps: '.' },
    { instrument: 'pluck', volume: 0.12, joinsAt: 0.1, lowest: 'E4', steps: '. 1 . 1 . 1 . 2' },
    { instrument: 'bass', volume: 0.32, lowest: 'F2', isRooted: true, steps: '1 . 3 .' },
    { instrument: 'tick', volume: 0.07, steps: 'x . x x . x x .' },
    { instrument: 'whoosh', volume: 0.08, joinsAt: 0.25, steps: '. . . . . . . . | . . . . . . x .' },
    { instrument: 'kick', volume: 0.18, joinsAt: 0.25, steps: 'x . . . x . . x' },
    { instrument: 'snare', volume: 0.07, joinsAt: 0.5, steps: '. . x .' },
    { instrument: 'horn', volume: 0.07, joinsAt: 0.5, lowest: 'D4', steps: '1 . . . 2 . . . | 3 . . . 2 . . .' },
    { instrument: 'bell', volume: 0.05, joinsAt: 0.75, lowest: 'F5', steps: '3 2 1 2 3 2 4 2' },
  ],
  [
    // The tiptoe.
    {
      chords: 'Dm Dm Gm A7 F C Bb,A Dm',
      chip: `
        D5 .  A4 .  D5 E5 F5 .  | E5 D5 .  A4 .  .  G#4 A4 | Bb4 .  D5 .  G5 .  F5 D5 | E5 .  C#5 .  A4 .  .  .  |
        F5 .  C5 .  F5 G5 A5 .  | G5 E5 .  C5 .  .  D5 E5 | F5 D5 Bb4 .  E5 C#5 A4 .  | D5 .  .  A4 D4 .  .  .  |`,
    },
    // An answer from G minor, which ends on a question.
    {
      chords: 'Gm Dm A7 Dm Gm Dm E7 A7',
      chip: `
        G5 .  .  D5 Bb4 .  D5 .  | F5 .  .  D5 A4 .  .  .  | E5 F5 G5 .  E5 .  C#5 .  | D5 E5 F5 .  A5 .  .  .  |
        Bb5 .  A5 G5 D5 .  G5 .  | A5 .  G5 F5 D5 .  F5 .  | E5 .  G#4 .  B4 .  D5 .  | C#5 .  E5 .  A4 .  .  .  |`,
      bass: '1 . 2 . 3 . 2 .',
    },
    // The tiptoe breaks into a run.
    {
      chords: 'Dm Dm Gm A7 F C Bb,A Dm',
      chip: `
        D5 F5 A5 .  F5 E5 D5 .  | A4 .  D5 .  F5 .  E5 F5 | G5 .  D5 .  Bb4 C5 D5 .  | C#5 E5 A5 .  G5 .  E5 .  |
        A5 .  F5 .  C5 D5 F5 .  | E5 .  G5 .  C5 .  E5 .  | D5 F5 Bb5 .  A5 E5 C#5 .  | D5 .  .  .  .  .  .  .  |`,
      bass: '1 . 3 1',
    },
    // Hiding from the machines, which rock between two chords a semitone apart.
    {
      chords: 'Dm Eb Dm Eb Gm Eb A7 A7',
      chip: `
        D4 .  .  .  .  .  F4 .  | G4 .  .  .  Eb4 .  .  .  | D4 .  .  .  .  .  A4 .  | Bb4 .  .  .  G4 .  .  .  |
        G4 .  Bb4 .  D5 .  .  .  | Eb5 .  .  .  Bb4 .  G4 .  | A4 .  .  .  C#5 .  .  .  | E5 .  G5 .  E5 .  C#5 .  |`,
      bass: '1 1 . . . . 1 .',
      pluck: '. . 3 .',
      horn: '.',
      snare: '. . . . x . . .',
      bell: '. . 3 . . 2 . .',
    },
    // A glimpse of daylight, in F major.
    {
      chords: 'Bb C F Dm Gm C7 F A7',
      chip: `
        F5 .  D5 F5 Bb5 .  .  .  | G5 .  E5 G5 C6 .  .  .  | A5 .  G5 F5 C5 .  F5 .  | A5 .  F5 .  D5 .  .  .  |
        G5 .  A5 Bb5 D5 .  G5 .  | E5 .  G5 .  Bb5 .  G5 E5 | F5 .  A5 .  F5 .  C5 .  | C#5 .  E5 .  G5 .  E5 .  |`,
      bass: '1 . . 1 3 . 2 .',
    },
  ],
);

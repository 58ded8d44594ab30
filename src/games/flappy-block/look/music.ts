import type { Tune } from '../../../platform/sound/tune';

/** A tiptoe through the factory in D minor, with the machines keeping time. Eight steps a bar. */
export const THIS_WAY_UP: Tune = {
  stepSeconds: 0.21,
  voices: [
    {
      instrument: 'chip',
      volume: 0.14,
      steps: `
        D5 .  A4 .  D5 E5 F5 .  | E5 D5 .  A4 .  .  G#4 A4 | Bb4 . D5 .  G5 .  F5 D5 | E5 .  C#5 . A4 .  .  .  |
        F5 .  C5 .  F5 G5 A5 .  | G5 E5 .  C5 .  .  D5 E5  | F5 D5 Bb4 . E5 C#5 A4 . | D5 .  .  A4 D4 .  .  .  |`,
    },
    {
      instrument: 'pluck',
      volume: 0.12,
      joinsAt: 0.1,
      steps: `
        .  F4 .  F4 .  F4 .  A4 | .  F4 .  F4 .  F4 .  .   | .  G4 .  G4 .  G4 .  Bb4 | . G4 .  E4 .  E4 .  G4 |
        .  A4 .  A4 .  A4 .  F4 | .  G4 .  G4 .  E4 .  G4  | .  F4 .  F4 .  E4 .  G4  | . F4 .  F4 .  .  .  .  |`,
    },
    {
      instrument: 'bass',
      volume: 0.32,
      steps: `
        D3 .  A2 .  D3 .  A2 .  | D3 .  A2 .  D3 .  F3 .   | G2 .  D3 .  G2 .  Bb2 . | A2 .  E3 .  A2 .  G2 .  |
        F2 .  C3 .  F3 .  C3 .  | C3 .  G2 .  C3 .  G2 .   | Bb2 . F3 .  A2 .  E3 .  | D3 .  A2 .  D3 A2 B2 C#3 |`,
    },
    { instrument: 'tick', volume: 0.07, steps: 'x . x x . x x . |'.repeat(8) },
    { instrument: 'whoosh', volume: 0.08, joinsAt: 0.25, steps: '. . . . . . . . | . . . . . . x . |'.repeat(4) },
    { instrument: 'kick', volume: 0.18, joinsAt: 0.25, steps: 'x . . . x . . x |'.repeat(8) },
    { instrument: 'snare', volume: 0.07, joinsAt: 0.5, steps: '. . x . . . x . |'.repeat(8) },
    {
      instrument: 'horn',
      volume: 0.07,
      joinsAt: 0.5,
      steps: `
        D4 .  .  .  F4 .  .  .  | A4 .  .  .  F4 .  .  .   | G4 .  .  .  Bb4 . .  .  | A4 .  .  .  E4 .  .  .  |
        F4 .  .  .  A4 .  .  .  | G4 .  .  .  E4 .  .  .   | F4 .  .  .  E4 .  .  .  | D4 .  .  .  .  .  .  .  |`,
    },
    {
      instrument: 'bell',
      volume: 0.05,
      joinsAt: 0.75,
      steps: `
        D6 A5 F5 A5 D6 A5 F6 A5 | D6 A5 F5 A5 D6 A5 F5 A5 | D6 Bb5 G5 Bb5 D6 Bb5 G6 D6 | E6 C#6 A5 C#6 E6 C#6 A5 . |
        F6 C6 A5 C6 F6 C6 A5 C6 | E6 C6 G5 C6 E6 C6 G5 C6 | D6 Bb5 F5 Bb5 C#6 A5 E5 A5 | D6 A5 F5 A5 D6 .  .  .    |`,
    },
  ],
};

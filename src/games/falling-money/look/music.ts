import type { Tune } from '../../../platform/sound/tune';

/** A night-time stroll in C major, over a walking bass. Eight steps a bar. */
export const SMALL_CHANGE: Tune = {
  stepSeconds: 0.24,
  voices: [
    {
      instrument: 'pluck',
      volume: 0.26,
      steps: `
        E5 .  G5 E5 .  D5 C5 .  | .  A4 C5 E5 .  .  D5 .  | F5 .  A5 F5 .  E5 D5 .  | .  B4 D5 G5 .  .  .  .  |
        E5 .  G5 B5 .  A5 G5 .  | .  E5 G5 A5 .  E5 C#5 . | D5 F5 A5 .  G5 .  B4 D5 | C5 .  .  .  .  G4 A4 C5 |`,
    },
    {
      instrument: 'bell',
      volume: 0.1,
      joinsAt: 0.1,
      steps: `
        .  .  E4 .  .  B4 .  .  | .  .  E4 .  .  G4 .  .  | .  .  F4 .  .  C5 .  .  | .  .  F4 .  .  B4 .  .  |
        .  .  G4 .  .  D5 .  .  | .  .  G4 .  .  C#5 . .  | .  .  F4 .  .  F4 .  .  | .  .  E4 .  G4 .  .  .  |`,
    },
    {
      instrument: 'bass',
      volume: 0.3,
      steps: `
        C3 .  E3 .  G3 .  B2 .  | A2 .  C3 .  E3 .  C3 .  | D3 .  F3 .  A3 .  A2 .  | G2 .  B2 .  D3 .  F3 .  |
        E3 .  G3 .  E3 .  B2 .  | A2 .  C#3 . E3 .  A2 .  | D3 .  A2 .  G2 .  B2 .  | C3 .  G2 .  C3 .  G2 .  |`,
    },
    { instrument: 'tick', volume: 0.06, joinsAt: 0.25, steps: '. . x . . . x x |'.repeat(8) },
    { instrument: 'kick', volume: 0.18, joinsAt: 0.4, steps: 'x . . . x . . . |'.repeat(8) },
    { instrument: 'snare', volume: 0.07, joinsAt: 0.65, steps: '. . x . . . x . |'.repeat(8) },
    {
      instrument: 'chip',
      volume: 0.06,
      joinsAt: 0.85,
      steps: `
        C5 E5 G5 C6 G5 E5 G5 E5 | A4 C5 E5 A5 E5 C5 E5 C5  | D5 F5 A5 D6 A5 F5 A5 F5 | G4 B4 D5 G5 D5 B4 D5 F5 |
        E5 G5 B5 E6 B5 G5 B5 G5 | A4 C#5 E5 A5 E5 C#5 E5 G5 | D5 F5 A5 F5 G4 B4 D5 F5 | C5 E5 G5 C6 .  .  .  .  |`,
    },
  ],
};

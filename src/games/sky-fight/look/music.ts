import type { Tune } from '../../../platform/sound/tune';

/** A chase in A minor: long horn calls over an engine of a bass. Eight steps a bar. */
export const TAILWIND: Tune = {
  stepSeconds: 0.19,
  voices: [
    {
      instrument: 'horn',
      volume: 0.2,
      steps: `
        A4 .  .  E5 .  .  D5 E5 | C5 .  .  B4 .  .  A4 .  | A4 .  .  F5 .  .  E5 F5 | D5 .  .  .  B4 .  G4 .  |
        A4 .  .  E5 .  .  G5 A5 | G5 .  .  E5 .  .  C5 .  | D5 .  F5 .  A5 .  F5 D5 | E5 .  .  .  G#4 . B4 .  |`,
    },
    {
      instrument: 'blip',
      volume: 0.09,
      joinsAt: 0.25,
      steps: `
        A3 C4 E4 A4 E4 C4 E4 C4 | A3 C4 E4 A4 E4 C4 E4 C4 | A3 C4 F4 A4 F4 C4 F4 C4 | B3 D4 G4 B4 G4 D4 G4 D4 |
        A3 C4 E4 A4 E4 C4 E4 C4 | G3 C4 E4 G4 E4 C4 E4 C4 | A3 D4 F4 A4 F4 D4 F4 D4 | B3 E4 G#4 B4 G#4 E4 D4 B3 |`,
    },
    {
      instrument: 'bass',
      volume: 0.26,
      steps: `
        A2 A2 A3 A2 A2 A3 A2 G2 | A2 A2 A3 A2 A2 A3 A2 G2 | F2 F2 F3 F2 F2 F3 F2 A2 | G2 G2 G3 G2 G2 G3 G2 B2 |
        A2 A2 A3 A2 A2 A3 A2 B2 | C3 C3 G3 C3 C3 G3 C3 E3 | D3 D3 A3 D3 D3 A3 D3 F3 | E3 E3 B2 E3 E2 E3 G#2 B2 |`,
    },
    {
      instrument: 'chip',
      volume: 0.1,
      joinsAt: 0.65,
      steps: `
        E4 .  .  C5 .  .  B4 C5 | A4 .  .  G4 .  .  E4 .  | F4 .  .  C5 .  .  C5 D5 | B4 .  .  .  G4 .  D4 .  |
        E4 .  .  C5 .  .  E5 E5 | E5 .  .  C5 .  .  G4 .  | A4 .  D5 .  F5 .  D5 A4 | B4 .  .  .  E4 .  G#4 . |`,
    },
    {
      instrument: 'bell',
      volume: 0.09,
      joinsAt: 1,
      steps: `
        .  .  A5 .  C6 E6 .  .  | .  .  E6 .  C6 A5 .  E6 | .  .  A5 .  C6 F6 .  .  | .  G6 .  D6 .  B5 .  D6 |
        .  .  A5 .  C6 E6 .  .  | .  .  G6 .  E6 C6 .  G6 | .  F6 .  D6 .  A5 .  F6 | .  E6 .  B5 .  G#5 . E6 |`,
    },
    { instrument: 'kick', volume: 0.24, steps: 'x . . x x . . . |'.repeat(8) },
    { instrument: 'snare', volume: 0.12, joinsAt: 0.1, steps: `${'. . x . . . x . |'.repeat(7)} . . x . . x x x |` },
    { instrument: 'tick', volume: 0.06, joinsAt: 0.45, steps: '. x . x . x . x |'.repeat(8) },
  ],
};

import type { Hall } from '../hall';

const BELT = `
o──o──o──o──o──o──o──o──o──o──o──o──o──o──
──┬─────────────┬───────────────┬─────────`;

const HANGING = `
  │             │               │
  J             │               J
┌─┴─┐           │            ┌──┴──┐
│ ↓ │           J            │ ↓ ↓ │
└───┘       ┌───┴───┐        │     │
            │  ↓ ↓  │        └─────┘
            └───────┘                     `;

const CRATE = String.raw`
      │                       │
      │                       │
┌─────┴───────────────────────┴─────┐
│\                                 /│
│ ┌───────────────────────────────┐ │
│ │     ███              ███      │ │
│ │     ███              ███      │ │
│ │     ███              ███      │ │
│ │  ▀███████▀        ▀███████▀   │ │
│ │    ▀███▀            ▀███▀     │ │
│ │      ▀                ▀       │ │
│ │     T H I S  W A Y  U P       │ │
│ └───────────────────────────────┘ │
│/                                 \│
└───────────────────────────────────┘`;

/** The lamps stand on their cords. */
const LAMP = String.raw`
· · · · ·
 ··:·:··
  ·:::·
   \o/
    │
    │`;

export const HALL: Hall = {
  name: 'ceiling belt',
  hue: 250,
  lightHue: 36,
  masonry: '↓     \n      \n   ↓  \n      ',
  notice: ['HOLD ON TO', 'YOUR HAT'],
  props: [
    { art: CRATE, at: [[46, 10]], lit: /[A-Z]/ },
    {
      art: '│\n'.repeat(7),
      at: [
        [52, 3],
        [76, 3],
      ],
      ink: 'line',
    },
    { art: HANGING, row: 3, lit: /↓/, depth: 0.2, drift: -2 },
    { art: BELT, row: 1, lit: /o/, depth: 0.2, drift: -2 },
    {
      art: LAMP,
      at: [
        [8, 25],
        [30, 25],
        [92, 25],
        [118, 25],
      ],
      ink: 'line',
      lit: /[o:·]/,
    },
  ],
};

import type { Hall } from '../hall';

const WINDOW = `
┌────┬────┬────┐
│ /  │    │  / │
│/   │  / │ /  │
├────┼────┼────┤
│    │ /  │    │
└────┴────┴────┘`;

const LAMP = String.raw`
     │
     │
    /o\
    :::
   ·:::·
  ··:·:··
 · · · · ·`;

const PACKER = String.raw`
      _││_              .--.
     │    │            ( () )
  ┌──┴────┴─────────────'--'──┐
  │  ┌─────────────────────┐  │
  │  │    P A C K I N G    │  │
  │  └─────────────────────┘  │
  │   .-.   .-.    o o o o    │
  │  ( / ) ( \ )   ▪ ▪ ▪ ▪    │
  │   '-'   '-'               │
┌─┴───┬───────────────────┬───┴─┐
│ ::: │ │ │ │ │ │ │ │ │ │ │ ::: │
│ ::: │ │ │ │ │ │ │ │ │ │ │ ::: │
└─────┴───────────────────┴─────┘`;

const PARCELS = `
               ┌──┬┬──┐
┌─┬─┐          │  └┘ ↑│     ┌┬┐
└───┘          └──────┘     └┴┘        `;

const STEAM = ['\n\n\n  o', '\n\n ( )\n  .', '\n(   )\n  o', '~ ~ ~\n ( )\n\n'];

export const HALL: Hall = {
  name: 'packing line',
  hue: 22,
  lightHue: 44,
  masonry: '_____|\n__|___',
  notice: ['NO DOGS', 'LOOSE', 'ON SITE'],
  props: [
    { art: '\\/\n──', row: 1, ink: 'faint' },
    {
      art: WINDOW,
      at: [
        [4, 4],
        [36, 4],
        [68, 4],
        [100, 4],
        [132, 4],
      ],
    },
    {
      art: LAMP,
      at: [
        [23, 3],
        [55, 3],
        [87, 3],
        [119, 3],
      ],
      ink: 'line',
      lit: /[o:·]/,
    },
    { art: STEAM, at: [[56, 14]], ink: 'line', framesPerSecond: 3 },
    { art: PARCELS, row: 28, drift: 3 },
    { art: PACKER, at: [[50, 18]], lit: /[A-Zo]/ },
  ],
};

import type { Hall } from '../hall';

const HEAP = String.raw`
                    (\_.-._/)
                    (  o o  )
                     \  Y  /
                   (_/ '-' \_)
          ___       (_)---(_)         _
       ┌──┴─┴───────────────────┐   _│ │_
       │ ▪   PARIS       ROME ▪ │  (_____)
    ┌──┴──┬──────────────────┬──┴─────────┐
    │     │       ┌──┐       │    .--.    │
    │ (*) │       └──┘       │   ( ** )   │
    │     │                  │    '--'    │
 ┌──┴─────┴───┬──────────────┴──┬─────────┴──┐
 │  ┌──────┐  │ ││  LIMA     ││ │ .-.    .-. │
 │  │ OSLO │  │ ││     [▪]   ││ │( o )==( o )│
 │  └──────┘  │ ││           ││ │ '-'    '-' │
 └────────────┴─┴┴───────────┴┴─┴────────────┘`;

const SIGN = `
    │               │
    │               │
┌───┴───────────────┴───┐
│ L O S T  &  F O U N D │
└───────────────────────┘`;

const UMBRELLA = String.raw`
     _.-│-._
   .' / │ \ '.
  /__/__│__\__\
        │
        │
      \_/`;

const TRUMPET = String.raw`
    ┬┬┬   /│
>───┴┴┴──' │
   (___)─. │
          \│`;

const KEY = " .-.\n( o )──┬┬\n '-'";
const BOOT = '┌──┐\n│ :│__\n└─────)';

/** Lost things hang in the air, since gravity is not to be trusted here. */
const float = (clock: number, copy: number): [number, number] => [0, Math.sin(clock * 0.8 + copy * 2)];

export const HALL: Hall = {
  name: 'lost property',
  hue: 282,
  lightHue: 40,
  masonry: '┌─┴──┐  \n└────┘ ?\n ┌┴┐    \n └─┘    ',
  notice: ['IS THIS', 'YOURS?'],
  props: [
    { art: SIGN, at: [[54, 1]], lit: /[A-Z&]/ },
    { art: HEAP, at: [[44, 15]], lit: /[A-Z*o]/ },
    {
      art: UMBRELLA,
      at: [
        [26, 5],
        [108, 14],
      ],
      ink: 'lit',
      depth: 0.12,
      move: float,
    },
    {
      art: TRUMPET,
      at: [
        [84, 8],
        [4, 20],
      ],
      ink: 'glow',
      depth: 0.12,
      move: float,
    },
    {
      art: KEY,
      at: [
        [6, 6],
        [126, 5],
      ],
      depth: 0.12,
      move: float,
    },
    {
      art: BOOT,
      at: [
        [28, 24],
        [100, 26],
        [140, 22],
      ],
      depth: 0.12,
      move: float,
    },
  ],
};

import type { Landscape } from '../landscape';

const HAWK = String.raw`
                  .---.
                 /  o  '-.
                │     .-.,)
               /\    (
              /vv\    \
             /vvvv│ ' ' │
            /vvvvv│' ' '│
           /vvvvv/ ' ' /
          /vvvv.' ' '.'
         /vv.-'__..-'
        //// ___││_││____
       '''  /   "  "     \__
           _/ ──   ───  :::::\
     _____/  ───  ──    ::::::\___
    /   ──   ──    ────  :::::::::\
   / ───   ─────  ──    ─  ::::::::\_____
 _/  ──  ───    ──   ────   :::::::::::::\
/  ───  ──   ────   ──    ──  ::::::::::::\
`;

const MESA = String.raw`
     ___________
    │ ── ─  ::::│      __
    │─  ── ─::::│     │ :│
   _│ ─── ─ ::::│_    │─:│
 _/ ──  ──  ::::::\__/ ─::\_
/ ──  ───  ─  :::::::\ ─ :::\
`;

const CACTUS = `
    ┌┐
 ┌┐ ││ ┌┐
 │└─┘│ ││     ┌┐
 └──┐└─┘│    ┌┤├┐
    │┌──┘    └┤├┘
.,_.││._,. .,.││.,
`;

const SUN = `
      ..======..
   .==============.
 .==================.
 ====================
── ──────────────── ──
    ──── ────── ──
`;

export const LANDSCAPE: Landscape = {
  name: 'Hawk Ridge',
  dark: { page: '#190c07', board: '#25130a', scenery: '#c9a078', light: '#f0dc9a' },
  light: { page: '#ecdcc8', board: '#fcf2e4', scenery: '#7a5a3a', light: '#8a7410' },
  lit: '=o',
  landmarks: [
    [HAWK, 96, 3],
    [SUN, 34, 4],
  ],
  props: [
    [MESA, 6, 14],
    [CACTUS, 62, 26],
    [MESA, 108, 33],
    [MESA, 56, -11],
    [CACTUS, 12, -12],
    [CACTUS, 122, -18],
  ],
  texture: { marks: ['.', ',.', '_.-._', '. .', '\\|/'], count: 22 },
  // Dust that rises on the warm air.
  weather: [{ marks: ['(', ')', '·', '·'], count: 14, rowsPerSecond: -5, columnsPerSecond: 2 }],
};

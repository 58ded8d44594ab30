import { placeOf } from './landscape';

export const PLACE = placeOf({
  name: 'observatory',
  dark: { page: '#030d12', board: '#02090c', scenery: '#6fd0b4', horizon: '#0a3a34', lamps: '#d4f7ff' },
  light: { page: '#d8eee6', board: '#f6fdfa', scenery: '#1f6e5a', horizon: '#a8dcc8', lamps: '#2a6f9a' },
  stars: 40,
  lit: '*▪o',
  landmark: String.raw`
                                 .o.
                               .' .'
                 _..----.._  .' .'
              .-'    │ │   .' .'
            .'       │ │ .' .'.
           /         │ .' .'   \
          │          .' .'      │
          │          │'│        │
         ┌┴──────────┴─┴────────┴┐
         └┬─────────────────────┬┘
          │  ▪▪   ┌───┐    ▪▪   │
          │  ▪▪   │▪▪▪│    ▪▪   │
       _.-┴───────┴───┴─────────┴-._
     .'   /     '-._      \         '.
    /    /    ^     '-._   \    ^     \
  .'  ^      /^\    _.-'       /^\     '.
 /   /^\     /^\ .-'           /^\   ^   \
/    /^\      │   '-._          │   /^\   \
`,
  neighbour: String.raw`
                    . ·  ·
             . · ' ·  . ·
       . ·:' · '
   .::' ·
  (o)'


 *-----*
        '.
          *-.
             '*--------*
               \        \
                *-------*



                 /\
                /\/\      /\
          /\   /    \    /\/\
         /\/\ /      \  /    \
        /    /    \   \/      \
     .-'    /      \   \       '-.
  .-'      /            \         '-.
`,
  ground: String.raw`
  ^    ^     ^   ^
 /^\  /^\ ^ /^\ /^\ ^
 /^\  /^\/^\/^\ /^\/^\
__│____│__│__│___│__│__
`,
});

import { placeOf } from './landscape';

export const PLACE = placeOf({
  name: 'viaduct',
  dark: { page: '#16161f', board: '#0d0d14', scenery: '#b4b4d0', horizon: '#3d3d5c', lamps: '#ffd98a' },
  light: { page: '#e4e4ee', board: '#fafafe', scenery: '#55557a', horizon: '#bcbcd8', lamps: '#9a6a0a' },
  stars: 14,
  lit: '*▪=',
  landmark: String.raw`
    (    )   (      )
 (    )   (     )      (   )
                   (  )     ( )
                               ()
 ______________   ______        __
│ ▪▪ ▪▪ ▪▪ ▪▪  │ │ ▪▪  │__n__n__││_
│ ▪▪ ▪▪ ▪▪ ▪▪  │ │     │  │  │     \* ====
│______________├─┤_____│__│__│_____/
  (o)      (o)    (O)─(O)─(O)  (o)\\
`,
  neighbour: String.raw`
             │
            /^\
           /   \
          /_____\
         │ .---. │
         │/▪▪│▪▪\│
         ││▪▪└─▪││
         │\▪▪▪▪▪/│
         │ '---' │
         ├───────┤
         │  ▪ ▪  │
   ______│_______│______     ┌──*
  /                     \    │
 /_______________________\   │
  │ ▪▪  ▪▪  ┌─┐  ▪▪  ▪▪ │    │
  │         │ │         │    │
`,
  ground: String.raw`
┬─┬─┬─┬─┬─┬─┬─┬─┬─
┴─┴─┴─┴─┴─┴─┴─┴─┴─
####.--''''--.####
##.'          '.##
#/              \#
#│              │#
#│              │#
#│              │#
#│   ~ ~~       │#
#│              │#
#│~~      ~~ ~  │#
`,
});

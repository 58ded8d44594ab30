import { placeOf } from '../landscape';
import { propOf } from '../props';
import { cloud } from '../shading';

const SUMMIT = propOf(
  'summit',
  String.raw`
                             │>
                            /*\
                           /***\_
                         _/**/***\
                        /***/*****\            /\
              /\       /*'*/**'**'*\_         /**\
             /**\    _/' '/*' :'::'::\      _/*/**\
           _/*/**\  /    /   ::::::::::\    /*'/*'*'\_
          /*'/*'*'\/     \  .:::::::::::\__/  /  ::::\
         /  /  ::::\_     \_ .::::::::::::\   \ .:::::\_
       _/   \ .::::::\      \  .:::::::::::\_  \ .::::::\
      /     /  .::::::\     /   .::::::::::::\ /  .::::::\_
    _/    _/  .::::::::\_  /     .::::::::::::\_   .:::::::\
   /     /   ^  .::::::::\/   ^    .::::^:::::::\    .::::::\_
 _/  ^      /|\   ^ .:::::\_ /|\ ^   .:/|\:::^:::\_ ^  .::::::\
/   /|\ ^   /|\  /|\  .:::::\/|\/|\    /|\::/|\::::/|\   .:::::\
`,
);

const PEAKS = propOf(
  'peaks',
  String.raw`
        /\
       /**\_      /\
     _/*/***\    /**\
    /*'/'*'::\__/'/':\_
   /  / .::::::\  \ .::\
 _/   \  .::::::\_/  .::\_
/     /   .:::::::\   .:::\
`,
);

const PINES = propOf(
  'pines',
  String.raw`
      ^
  ^  /|\    ^
 /|\ /|\ ^ /|\  ^
 /|\//|\/|\/|\ /|\
//|\\ | /|\ | //|\\
  |      |      |
`,
);

const LODGE = propOf(
  'lodge',
  String.raw`
         (
     ____)_      ^
    /\*****\  ^ /|\
   /  \*****\/|\/|\
   │[]│ [] │ /|\ |
 .-┴──┴────┴--|-----.
(  ~~   ~~~  ~   ~~  )
 '-..____________..-'
`,
);

export const PLACE = placeOf({
  name: 'The mountains',
  stop: 2,
  dark: { page: '#061710', board: '#0a2219', scenery: '#63c99a', light: '#d0e0ee' },
  light: { page: '#d3e6d8', board: '#edf8ef', scenery: '#1f7048', light: '#4a6a8a' },
  lit: "*'",
  landmarks: [[SUMMIT, 10, -3]],
  props: [
    [PEAKS, 104, 4],
    [PINES, 84, 17],
    [LODGE, 118, 24],
    [PEAKS, 44, 30],
    [PINES, 10, 24],
    [PEAKS, 110, -16],
    [LODGE, 78, -12],
    [PINES, 14, -18],
    [PEAKS, 46, -27],
  ],
  texture: { marks: ['^', '^ ^', ',,', '^^ ^', '.'], count: 22 },
  weather: [{ marks: ['*', "'", '·'], count: 12, rowsPerSecond: 11, columnsPerSecond: 4 }],
  clouds: [[cloud(44, 6), 92, 9]],
});

/** What the menus need to know about the games. It imports no rules, so it loads with the first page. */

export type GameId = 'falling-money' | 'sky-fight' | 'flappy-block';
export type ModeId = 'classic' | 'rush' | 'ace' | 'escape';
export type Control = 'left' | 'right' | 'action' | 'magic';

export interface ModeInfo {
  readonly id: ModeId;
  readonly title: string;
  /** The ready screen's teaching, a line each. */
  readonly lesson: readonly string[];
  /** The result screen's title after a loss. */
  readonly loss: string;
  /** The controls that the mode hears, and what each does. */
  readonly controls: Readonly<Partial<Record<Control, string>>>;
  /** Runs are compared by score, by time over par, or by stars. */
  readonly measure: 'score' | 'par' | 'stars';
  /** Follows a score, as in "12 walls". */
  readonly unit: 'point' | 'metre' | 'wall';
  /** Where its levels come from. A mode with seeds has a daily. */
  readonly levels: 'seeds' | 'seeds or courses' | 'rooms';
}

export interface GameInfo {
  readonly id: GameId;
  readonly title: string;
  readonly tagline: string;
  /** The first is the default. */
  readonly modes: readonly ModeInfo[];
}

export const ROOM_COUNT = 10;
export const LARGEST_SEED = 4294967295;

const STEER = { left: 'left', right: 'right' };
const JUMP = { action: 'jump', magic: 'Magic time' };

export const GAMES: readonly GameInfo[] = [
  {
    id: 'falling-money',
    title: 'Falling Money',
    tagline: 'Catch the money. Avoid the rubbish.',
    modes: [
      {
        id: 'classic',
        title: 'Classic',
        lesson: ['Catch $ for +10. Red rubbish takes 15.', 'Reach 100 as fast as you can.'],
        loss: 'Broke',
        controls: STEER,
        measure: 'par',
        unit: 'point',
        levels: 'seeds',
      },
      {
        id: 'rush',
        title: 'Rush',
        lesson: [
          'Each $ in a row is worth more than the last.',
          'Touch a side wall to bank your load. Rubbish spills it.',
          'Bank the quota before the shift ends.',
        ],
        loss: 'Quota missed',
        controls: STEER,
        measure: 'score',
        unit: 'point',
        levels: 'seeds',
      },
    ],
  },
  {
    id: 'sky-fight',
    title: 'Sky Fight',
    tagline: 'Dodge the planes. Nobody shoots.',
    modes: [
      {
        id: 'classic',
        title: 'Classic',
        lesson: ['Fly as far as you can. One touch ends it.', 'Watch for fast planes behind slow ones.'],
        loss: 'Crashed',
        controls: STEER,
        measure: 'score',
        unit: 'metre',
        levels: 'seeds',
      },
      {
        id: 'ace',
        title: 'Ace',
        lesson: [
          '1 dives after a warning, 2 weaves, 3 is a slow wall.',
          'Pass close to graze: it scores and builds a multiplier.',
          'Grazes charge a short dash, the way you last steered.',
        ],
        loss: 'Crashed',
        controls: { ...STEER, action: 'dash' },
        measure: 'score',
        unit: 'point',
        levels: 'seeds',
      },
    ],
  },
  {
    id: 'flappy-block',
    title: 'Flappy Block',
    tagline: 'Jump a boxed dog out of the factory.',
    modes: [
      {
        id: 'classic',
        title: 'Classic',
        lesson: ['Jump Bailey through the gaps.', 'Magic time hides the walls. Black boxes reverse gravity.'],
        loss: 'Dragged back',
        controls: JUMP,
        measure: 'score',
        unit: 'wall',
        levels: 'seeds or courses',
      },
      {
        id: 'escape',
        title: 'Escape',
        lesson: ['Three stars a room: finish, use no Magic time, fetch every bone.'],
        loss: 'Dragged back',
        controls: JUMP,
        measure: 'stars',
        unit: 'wall',
        levels: 'rooms',
      },
    ],
  },
];

export interface ModeName {
  readonly game: GameId;
  readonly mode: ModeId;
}

export function gameInfo(game: GameId): GameInfo {
  return GAMES.find(({ id }) => id === game) as GameInfo;
}

export function modeInfo({ game, mode }: ModeName): ModeInfo {
  return gameInfo(game).modes.find(({ id }) => id === mode) as ModeInfo;
}

/** "Sky Fight", or "Sky Fight: Ace". */
export function titleOf(name: ModeName): string {
  const { title } = gameInfo(name.game);
  return name.mode === 'classic' ? title : `${title}: ${modeInfo(name).title}`;
}

import type { Colour } from './colour';

export type ThemeId = 'dark' | 'light' | 'contrast';

/** The colours that a game chooses for itself. */
export interface GameColours {
  /** Around the board. */
  readonly page: Colour;
  readonly board: Colour;
  readonly accent: Colour;
  readonly player: Colour;
  readonly hazards: readonly [Colour, Colour, Colour];
  /** Scenery is this colour, faded far toward the board's. */
  readonly scenery: Colour;
}

export type GamePalettes = Readonly<Record<ThemeId, GameColours>>;

/** The colours that mean the same in every game. */
interface SharedColours {
  readonly text: Colour;
  readonly muted: Colour;
  readonly reward: Colour;
  /** A red on the side of blue, since a warmer one looks like dull gold to red-green colour blindness. */
  readonly danger: Colour;
  /** Powers, and whatever else is out of the ordinary. */
  readonly special: Colour;
  /** How strongly things glow, from 0 to 1. */
  readonly glow: number;
}

/** The colours of one game in one theme. Scenes bake them into glyphs, and menus get them as CSS variables. */
export type Palette = GameColours & SharedColours;

const SHARED: Readonly<Record<ThemeId, SharedColours>> = {
  dark: {
    text: '#e6f0ee',
    muted: '#97a9ad',
    reward: '#ffd84d',
    danger: '#ff5585',
    special: '#c49bff',
    glow: 1,
  },
  light: {
    text: '#17211f',
    muted: '#4a585a',
    reward: '#7a5600',
    danger: '#8c0a50',
    special: '#6632b8',
    glow: 0,
  },
  contrast: {
    text: '#ffffff',
    muted: '#e0e0e0',
    reward: '#ffff00',
    danger: '#ff6b95',
    special: '#dcb8ff',
    glow: 0,
  },
};

/** The title screen's colours, which a game may take as its own. */
export const ARCADE_PALETTES: GamePalettes = {
  dark: {
    page: '#06121a',
    board: '#040b0e',
    accent: '#52f2a8',
    player: '#7dffc4',
    hazards: ['#ff5585', '#ff5585', '#ff5585'],
    scenery: '#3fb6b0',
  },
  light: {
    page: '#dfeae4',
    board: '#fbfdf7',
    accent: '#06643c',
    player: '#0066bb',
    hazards: ['#8c0a50', '#8c0a50', '#8c0a50'],
    scenery: '#2a6f6a',
  },
  contrast: {
    page: '#000000',
    board: '#000000',
    accent: '#4dff9f',
    player: '#ffffff',
    hazards: ['#ff6b95', '#ff6b95', '#ff6b95'],
    scenery: '#525252',
  },
};

export function paletteOf(theme: ThemeId, game: GamePalettes = ARCADE_PALETTES): Palette {
  return { ...SHARED[theme], ...game[theme] };
}

/** A colour that is laid over a picture, from 0 for not at all to 1 for hiding it. */
export interface Veil {
  readonly colour: Colour;
  readonly strength: number;
}

/** What dims the margins, so that the eye stays on the board. */
export function veilOf(theme: ThemeId, page: Colour): Veil {
  return { colour: theme === 'light' ? page : '#000000', strength: 0.5 };
}

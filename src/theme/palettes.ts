import type { GameId } from '../games/catalog';
import type { Settings } from '../records/settings';
import type { Colour } from './colour';

export type ThemeId = Settings['theme'];

/** The colours of one game in one theme. Scenes bake them into glyphs, and menus get them as CSS variables. */
export interface Palette {
  /** Around the board. */
  readonly page: Colour;
  readonly board: Colour;
  readonly text: Colour;
  readonly muted: Colour;
  readonly accent: Colour;
  readonly player: Colour;
  readonly reward: Colour;
  readonly danger: Colour;
  /** Bailey's box, and the same in reversed gravity. */
  readonly yellow: Colour;
  readonly rose: Colour;
  /** Magic, black boxes and the dash. */
  readonly special: Colour;
  readonly hazards: readonly [Colour, Colour, Colour];
  /** Scenery is this colour, faded far toward the board's. */
  readonly scenery: Colour;
  /** How strongly things glow, from 0 to 1. */
  readonly glow: number;
}

type Shared = Pick<Palette, 'text' | 'muted' | 'reward' | 'danger' | 'yellow' | 'rose' | 'special' | 'glow'>;
type Own = Omit<Palette, keyof Shared>;

const SHARED: Readonly<Record<ThemeId, Shared>> = {
  dark: {
    text: '#e6f0ee',
    muted: '#97a9ad',
    reward: '#ffd84d',
    danger: '#ff6659',
    yellow: '#ffd633',
    rose: '#ff4d88',
    special: '#c49bff',
    glow: 1,
  },
  light: {
    text: '#17211f',
    muted: '#4a585a',
    reward: '#7a5600',
    danger: '#b81d13',
    yellow: '#f2c200',
    rose: '#f0407e',
    special: '#6632b8',
    glow: 0,
  },
  contrast: {
    text: '#ffffff',
    muted: '#e0e0e0',
    reward: '#ffff00',
    danger: '#ff7b72',
    yellow: '#ffff00',
    rose: '#ff6b9d',
    special: '#dcb8ff',
    glow: 0,
  },
};

const MONEY: Readonly<Record<ThemeId, Own>> = {
  dark: {
    page: '#06121a',
    board: '#040b0e',
    accent: '#52f2a8',
    player: '#7dffc4',
    hazards: ['#ff6659', '#ff6659', '#ff6659'],
    scenery: '#3fb6b0',
  },
  light: {
    page: '#dfeae4',
    board: '#fbfdf7',
    accent: '#06643c',
    player: '#06643c',
    hazards: ['#b81d13', '#b81d13', '#b81d13'],
    scenery: '#2a6f6a',
  },
  contrast: {
    page: '#000000',
    board: '#000000',
    accent: '#4dff9f',
    player: '#ffffff',
    hazards: ['#ff7b72', '#ff7b72', '#ff7b72'],
    scenery: '#525252',
  },
};

const SKY: Readonly<Record<ThemeId, Own>> = {
  dark: {
    page: '#060c1f',
    board: '#091431',
    accent: '#66d9ff',
    player: '#9cf3ff',
    hazards: ['#ffb347', '#ff7ad9', '#ff6f61'],
    scenery: '#6b93f0',
  },
  light: {
    page: '#d8e4f3',
    board: '#f3f8ff',
    accent: '#0a5794',
    player: '#0a4a8a',
    hazards: ['#914b00', '#a3187c', '#b81d13'],
    scenery: '#3c68b8',
  },
  contrast: {
    page: '#000000',
    board: '#000000',
    accent: '#5ce1ff',
    player: '#5cffff',
    hazards: ['#ffc933', '#ff8fe3', '#ff7b72'],
    scenery: '#525252',
  },
};

const FACTORY: Readonly<Record<ThemeId, Own>> = {
  dark: {
    page: '#0e0908',
    board: '#140d0b',
    accent: '#ffb454',
    player: '#ffd633',
    hazards: ['#6fdcd2', '#c9fff8', '#a9b8bd'],
    scenery: '#e08a52',
  },
  light: {
    page: '#ece0d0',
    board: '#fff9ee',
    accent: '#874400',
    player: '#6b4e00',
    hazards: ['#0b6660', '#073f3b', '#46555a'],
    scenery: '#9a5a2a',
  },
  contrast: {
    page: '#000000',
    board: '#000000',
    accent: '#ffc266',
    player: '#ffff00',
    hazards: ['#5cffee', '#ffffff', '#ffffff'],
    scenery: '#525252',
  },
};

const OWN: Readonly<Record<GameId, Readonly<Record<ThemeId, Own>>>> = {
  'falling-money': MONEY,
  'sky-fight': SKY,
  'flappy-block': FACTORY,
};

/** With no game, the title screen's. */
export function paletteOf(theme: ThemeId, game: GameId | null): Palette {
  return { ...SHARED[theme], ...OWN[game ?? 'falling-money'][theme] };
}

import type { GamePalettes } from '../../../theme/palettes';

export const PALETTES: GamePalettes = {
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

import type { GamePalettes } from '../../../theme/palettes';

export const PALETTES: GamePalettes = {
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
